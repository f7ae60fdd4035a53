#pragma once

#include "formats/base/image.hpp"
#include "formats/modern/foreign_map.hpp"
#include "risk/making/from_picture.hpp"

namespace coverdisc::risk::making {

/// Redraws another game's map for mode 13. `image` is the one that the map names. Throws
/// InputError, about `file`, if it will not make a map.
Draft draft_from_foreign(const ForeignMap& map, const Image& image, const std::string& file,
                         const Conversion& options, Notes& notes);

} // namespace coverdisc::risk::making
