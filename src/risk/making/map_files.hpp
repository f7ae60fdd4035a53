#pragma once

#include "risk/making/draft.hpp"

#include <map>
#include <string>

namespace coverdisc::risk::making {

/// By name, each with its type suffix.
using Files = std::map<std::string, Bytes>;

/// A whole application directory: MapData, Sprites, !Boot, !Run and !Sprites. The desktop finds
/// its icon by `folder`, the directory's own name.
Files map_files(const Draft& draft, const std::string& folder);

/// The same, of a MapData that has already been worked out.
Files map_files(const riscos::MapData& data, const acorn::Pixels& picture,
                const std::string& folder);

} // namespace coverdisc::risk::making
