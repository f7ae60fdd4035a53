// The editor's unsaved work, kept as ordinary autosaves. The format is in docs/saves.md.
#pragma once

#include "risk/map/map.hpp"
#include "storage/save_folder.hpp"

#include <functional>

namespace coverdisc::risk::editor {

/// Those of every map are in this one, since a map has no name until it is saved.
SaveFolder autosave_folder();

/// Which map an autosave is of.
struct Origin {
    /// Whole, or else a bundled name. One that starts with "*/" could be in any folder.
    std::string path;
    /// Only a map that has been saved can be moved.
    bool is_saved = false;
};

std::string write_autosave(const Origin& origin, const MapFiles& files);

/// Throws InputError.
Map read_autosave(const StoredFile& file);

using FoundAutosave = std::function<void(Saves, bool is_certain)>;

/// Reads the newest autosave of the map at `origin`, or else one that may be of it, as when a map
/// of its name `has_gone` from where it was. `then` is given that one, or none.
void find_autosave(Requests& requests, const std::string& origin,
                   std::function<bool(const std::string&)> has_gone, FoundAutosave then);

} // namespace coverdisc::risk::editor
