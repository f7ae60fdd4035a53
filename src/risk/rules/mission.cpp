#include "risk/rules/mission.hpp"

#include <algorithm>
#include <numeric>

namespace coverdisc::risk {
namespace {

/// The board game's missions, in sevenths of its map: 24 territories, 18 with two units each, or
/// regions of 13 to 18. Two players start with half the map each, and so are asked for more.
int sevenths(const Board& board, int players, int count) {
    const int share = (board.size() + players - 1) / players;
    const int wanted = (board.size() * (count + (players == 2 ? 1 : 0)) + 6) / 7;
    return std::min(board.size(), std::max(wanted, share + 1));
}

/// None, if the regions that come to hand do not add up to a fair size.
std::vector<int> pick_regions(const Board& board, int players, Random& random) {
    const int least = std::max(board.size() / 3, sevenths(board, players, 2));
    const int most = least + board.size() / 7;
    std::vector<int> pack(board.regions().size());
    std::iota(pack.begin(), pack.end(), 0);
    random.shuffle(pack);

    std::vector<int> picked;
    int total = 0;
    for (const int region : pack) {
        const auto size = static_cast<int>(board.regions()[region].territories.size());
        if (size > 0 && total < least && total + size <= most) {
            picked.push_back(region);
            total += size;
        }
    }
    std::ranges::sort(picked);
    return total >= least ? picked : std::vector<int>{};
}

Mission pick_mission(const Board& board, int players, Player player, Random& random) {
    const int territories = sevenths(board, players, 4);
    // The board game has six cards for regions, six for victims, and one each of the other two.
    const int card = random.below(14);
    if (card < 6 && players > 2) {
        return {.victim = (player + random.between(1, players - 1)) % players,
                .territories = territories};
    }
    if (card < 12) {
        if (auto regions = pick_regions(board, players, random); !regions.empty()) {
            return {.regions = std::move(regions)};
        }
    }
    if (card % 2 == 0) {
        return {.territories = sevenths(board, players, 3), .garrison = 2};
    }
    return {.territories = territories};
}

} // namespace

Missions deal_missions(const Board& board, int players, Random& random) {
    constexpr int tries_at_a_fresh_one = 8;
    Missions missions;
    for (Player player = 0; player < players; ++player) {
        Mission mission = pick_mission(board, players, player, random);
        for (int i = 0; i < tries_at_a_fresh_one && std::ranges::count(missions, mission) > 0;
             ++i) {
            mission = pick_mission(board, players, player, random);
        }
        missions.push_back(std::move(mission));
    }
    return missions;
}

} // namespace coverdisc::risk
