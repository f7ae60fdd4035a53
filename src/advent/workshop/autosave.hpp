// The workshop's unsaved work, kept as ordinary autosaves. The format is in docs/saves.md.
#pragma once

#include "formats/advent/files.hpp"
#include "storage/save_folder.hpp"

namespace coverdisc::advent::workshop {

SaveFolder autosave_folder();

/// `origin` is the whole path of the adventure, or its bundled name.
std::string write_autosave(const std::string& origin, const AdventureFiles& files);
/// Throws InputError.
AdventureFiles read_autosave(const StoredFile& file);

/// `then` is given the newest that is of `origin`, or none.
void find_autosave(Requests& requests, const std::string& origin, const SaveFolder::Then& then);

} // namespace coverdisc::advent::workshop
