#pragma once

#include "formats/base/image.hpp"
#include "formats/modern/foreign_map.hpp"
#include "risk/making/plan.hpp"

namespace coverdisc::risk::making {

/// Where the territories are in the image that `map` names, as its own game finds them. The rest
/// is sea.
Plan shapes_of(const ForeignMap& map, const Image& image);

} // namespace coverdisc::risk::making
