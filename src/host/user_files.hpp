// The user's own files, under DATA_HOME/coverdisc: saves in PROGRAM/SUBJECT/NAME.json, and
// screenshots, transcripts and the like in output/. The current folder might be an original's.
#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <vector>

namespace coverdisc::host {

event::Stored store(const effect::Store& request);

event::Exported export_file(const effect::Export& request);

event::FolderWritten write_folder(const effect::WriteFolder& request);

/// From anywhere.
event::Loaded load(const std::string& path);

/// Newest first. A file that cannot be read is listed with no contents.
std::vector<StoredFile> fetch(const Shelf& shelf);

} // namespace coverdisc::host
