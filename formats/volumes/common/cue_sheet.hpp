#pragma once

#include "formats/volumes/volume.hpp"

#include <string>
#include <vector>

namespace coverdisc {

/// The paths of the images that cannot be read in full without `sheet`, since their data is not one
/// track at the start of one file. Empty if there are none, or if it is not a sound cue sheet.
std::vector<std::string> images_that_need(const Volume& folder, const Entry& sheet);

} // namespace coverdisc
