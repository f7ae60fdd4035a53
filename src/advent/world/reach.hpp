#pragma once

#include "advent/world/adventure.hpp"

#include <set>

namespace coverdisc::advent {

/// Indices into an adventure's list of objects.
using Objects = std::set<int>;

/// The key among `carried` that opens an exit.
std::optional<int> key_for(const Adventure& adventure, RoomId room, Direction direction,
                           const Objects& carried);

bool is_locked(const Adventure& adventure, RoomId room, Direction direction,
               const Objects& carried);

/// For each room, whether it can be reached from `from`, using `carried` and keys found on the way.
std::vector<bool> reach(const Adventure& adventure, RoomId from, Objects carried);

} // namespace coverdisc::advent
