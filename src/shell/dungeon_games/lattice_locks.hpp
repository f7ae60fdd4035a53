// Locked doors, carried over from a dungeon's cells to its lattice.
#pragma once

#include "shell/dungeon_games/lattice.hpp"

#include <string>

namespace coverdisc::shell {

/// Rooms are given by their places in the lattice's list.
struct LatticeLock {
    std::string key;
    int key_room = 0;
    int door_room = 0;
    std::size_t way = 0; ///< An index into `compass`.
};

/// A square may take in both sides of a door, and so have ways that would lead round it. Those are
/// taken out of `lattice`. Every room stays within reach, and every key comes before its door.
std::vector<LatticeLock> lock_lattice(std::vector<LatticeRoom>& lattice,
                                      const mapmaker::Dungeon& dungeon);

} // namespace coverdisc::shell
