// The user's own files, under DATA_HOME/coverdisc: saves in PROGRAM/SUBJECT/NAME.json, and
// screenshots, transcripts and the like in output/. The current folder might be an original's.
// Settings are in CONFIG_HOME/coverdisc/PROGRAM.json.
#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <string>
#include <vector>

namespace coverdisc::host {

event::Stored store(const effect::Store& request);

event::Exported export_file(const effect::Export& request);

event::FolderWritten write_folder(const effect::WriteFolder& request);

event::Recalled recall(const effect::Recall& request);
event::Recalled remember(const effect::Remember& request);

/// From anywhere.
event::Loaded load(const std::string& path);

/// A file that cannot be read is listed with no contents.
event::Fetched fetch(const Shelf& shelf);

/// The same program's other shelves, the most recently used first.
std::vector<Shelf> shelves_beside(const Shelf& shelf);

} // namespace coverdisc::host
