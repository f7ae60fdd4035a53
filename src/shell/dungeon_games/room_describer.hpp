#pragma once

#include "core/random.hpp"
#include "shell/dungeon_games/lattice.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::shell {

/// The phrases come in this many sets, for the shallowest rooms to the deepest.
inline constexpr int zones = 3;

/// Puts a dungeon into words, from the phrases in roms-free/mapmaker/phrases.txt.
class RoomDescriber {
public:
    explicit RoomDescriber(Random random);

    /// Every phrase under a heading, in the file's order.
    const std::vector<std::string>& phrases(const std::string& heading) const;
    /// One of them. None comes round again until all have been used.
    std::string draw(const std::string& heading);

    /// A paragraph that names every exit.
    std::string describe(const LatticeRoom& room, int zone, bool leads_up, bool leads_down);

private:
    std::string describe_ways(const LatticeRoom& room);

    Random random_;
    std::map<std::string, std::vector<std::string>> phrases_;
    std::map<std::string, std::vector<std::string>> unused_;
};

} // namespace coverdisc::shell
