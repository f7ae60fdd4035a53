// A map directory as a PNG and a JSON file, which today's tools can edit, and which give back the
// same bytes if they are not edited.
#pragma once

#include "formats/base/files.hpp"
#include "formats/volumes/volume.hpp"

#include <map>
#include <optional>
#include <string>

namespace coverdisc::shell {

struct MapBundle {
    Bytes json;
    Bytes png;
};

/// `picture_name` is what the PNG is to be called, beside the JSON.
MapBundle bundle_map(const Volume& folder, const std::string& picture_name);

bool is_map_bundle(ByteView json);
/// The PNG that it names.
std::string picture_of_bundle(ByteView json, const std::string& file);

/// A map directory as it is to be written on this computer, with its sidecars.
struct MapDirectory {
    /// Named by their paths within it. A folder's ends in `/`.
    Files files;
    std::map<std::string, std::optional<Time>> dates;
};

/// The directory again. `beside` is the folder that has the PNG.
MapDirectory unbundle_map(ByteView json, const std::string& file, const Volume& beside);

} // namespace coverdisc::shell
