#pragma once

#include "formats/volumes/source.hpp"

namespace coverdisc {

/// Either bare, or inside the small HFS volume that tells an older Mac what it cannot read.
bool is_hfs_plus(const Source& source);

} // namespace coverdisc
