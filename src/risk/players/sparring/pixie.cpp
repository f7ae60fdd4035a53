// After Lux's Pixie: takes and guards whichever regions are within its means.

#include "risk/players/sparring/common.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

using namespace sparring;

int own_units_adjoining(const Game& game, int region) {
    const Board& board = game.board();
    const auto is_inside = [&](Territory t) { return board.region_of(t) == region; };
    int units = 0;
    for (const Territory t : game.territories_of(game.player())) {
        if (!is_inside(t) && std::ranges::any_of(board.neighbours(t), is_inside)) {
            units += game.units(t);
        }
    }
    return units;
}

std::vector<int> wanted_regions(const Game& game) {
    const Player me = game.player();
    const auto regions = static_cast<int>(game.board().regions().size());
    const int income = std::max(game.units_to_place(), game.income(me));
    std::vector<int> wanted;
    for (int region = 0; region < regions; ++region) {
        const int needed = enemy_units_in(game, region) - game.units_in_region(me, region) -
                           own_units_adjoining(game, region);
        if (game.board().regions()[region].bonus > 0 && needed * regions < income) {
            wanted.push_back(region);
        }
    }
    return wanted;
}

Deploy pixie_place(const Game& game) {
    constexpr int ample_guard = 20;
    std::vector<int> regions = wanted_regions(game);
    if (regions.empty()) {
        return place_for_easiest_region(game);
    }
    std::erase_if(regions, [&](int region) {
        return game.holds_region(game.player(), region) &&
               std::ranges::all_of(borders_of(game.board(), region),
                                   [&](Territory t) { return game.units(t) > ample_guard; });
    });
    const auto in_turn = [&](const auto& list) {
        return list[game.units_to_place() % list.size()];
    };
    return {regions.empty() ? in_turn(front_line(game))
                            : place_for_region(game, in_turn(regions)).to,
            1};
}

std::optional<Attack> attack_in_region(const Game& game, int region) {
    for (const Territory to : game.board().regions()[region].territories) {
        for (const Territory from : game.board().approaches(to)) {
            if (!game.is_mine(to) && game.is_mine(from) && game.units(from) > game.units(to)) {
                return Attack{from, to};
            }
        }
    }
    return std::nullopt;
}

std::optional<Attack> attack_for_card(const Game& game) {
    Best<Attack> best;
    for (const Territory from : game.territories_of(game.player())) {
        if (const auto to = weakest_foe(game, from)) {
            best.offer({from, *to}, static_cast<double>(game.units(from)) / game.units(*to));
        }
    }
    return !game.has_captured() && best.score() > 1 ? std::optional{best.get()} : std::nullopt;
}

std::optional<Attack> pixie_attack(const Game& game) {
    for (const int region : wanted_regions(game)) {
        if (const auto found = attack_in_region(game, region)) {
            return found;
        }
    }
    const auto for_card = attack_for_card(game);
    return for_card ? for_card : rampage(game);
}

int pixie_move_in(const Game& game) {
    if (is_on_rampage(game)) {
        return move_in_from_edge(game);
    }
    const auto [from, to] = game.capture();
    const int lean = count_foes(game, to) - count_foes(game, from);
    if (lean == 0) {
        return game.units(from) / 2;
    }
    return lean > 0 ? game.units(from) : 0;
}

/// The own neighbour that faces the weakest foe, if that is weaker than any of `from`'s.
std::optional<Territory> softer_front(const Game& game, Territory from) {
    Best<Territory> best;
    Territories choices = friends(game, from);
    choices.insert(choices.begin(), from);
    for (const Territory t : choices) {
        if (const auto foe = weakest_foe(game, t)) {
            best.offer(t, -game.units(*foe));
        }
    }
    return best.found() && best.get() != from ? std::optional{best.get()} : std::nullopt;
}

Steps pixie_fortify(const Game& game, Random& /*random*/) {
    const auto is_in_held_region = [&](Territory t) {
        const auto region = game.board().region_of(t);
        return region && game.holds_region(game.player(), *region);
    };
    Steps steps = steps_towards(game, front_line(game));
    for (const Territory from : game.territories_of(game.player())) {
        if (!is_in_held_region(from)) {
            steps[from] = softer_front(game, from);
        }
    }
    return steps;
}

} // namespace

Choice play_pixie(const Game& game, Random& random) {
    return play({the_smaller_the_better, pixie_place, pixie_attack, pixie_move_in, pixie_fortify},
                game, random);
}

} // namespace coverdisc::risk
