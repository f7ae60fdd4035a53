// The editor's unsaved work, kept as ordinary autosaves. The format is in docs/saves.md.
#pragma once

#include "risk/map/map.hpp"
#include "storage/save_folder.hpp"

#include <functional>

namespace coverdisc::risk::editor {

/// Those of every map are in this one, since a map has no name until it is saved.
SaveFolder autosave_folder();

/// `origin` is the whole path of the map that is being edited, or its bundled name.
std::string write_autosave(const std::string& origin, const MapFiles& files);
/// Throws InputError.
Map read_autosave(const StoredFile& file);

/// Reads the newest autosave of the map at `origin`, or else of one of its name that `has_gone`
/// from where it was. `then` is given that one, or none.
void find_autosave(Requests& requests, const std::string& origin,
                   std::function<bool(const std::string&)> has_gone, SaveFolder::Then then);

} // namespace coverdisc::risk::editor
