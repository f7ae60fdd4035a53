// `convert` between a map directory and its PNG and JSON.
#pragma once

#include "cli/convert/convert.hpp"
#include "formats/base/files.hpp"
#include "formats/volumes/place.hpp"

#include <optional>

namespace coverdisc::cli {

/// The two files, under the paths that they are to have. `output` may be either, or their folder.
Files bundle_files(const Volume& map, const std::string& output, bool is_folder);

/// The JSON of a map, given that file, its PNG, or a folder that has just one.
std::optional<Place> find_bundle(const Place& place);

void write_map_directory(const Place& bundle, const ConvertOptions& options);

} // namespace coverdisc::cli
