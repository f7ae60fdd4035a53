#include "support/games.hpp"

#include "risk/game/notation.hpp"

#include <algorithm>

namespace coverdisc::test {

using namespace risk;

Game dealt(const Board& board, std::string_view owners, std::string_view rules, Missions missions) {
    PerTerritory<Player> deal{board.size()};
    for (const Territory t : board.territories()) {
        deal[t] = owners[t.index] - '0';
    }
    return {board, std::ranges::max(deal) + 1, deal, parse_rules(rules), std::move(missions)};
}

void play(Game& game, std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) {
        game.apply(parse_step(step).value());
    }
}

std::string refusal(Game game, std::string_view step) {
    try {
        play(game, {step});
    } catch (const IllegalStep& error) {
        return error.what();
    }
    return "allowed";
}

int units(const Game& game, int number) {
    return game.units(Territory::numbered(number));
}

std::vector<Rules> all_rules() {
    std::vector<Rules> all{original_rules};
    for (const RuleOption& option : rule_options()) {
        for (Rules rules : std::vector{all}) {
            for (int value = 1; value < std::ssize(option.values); ++value) {
                option.set(rules, value);
                all.push_back(rules);
            }
        }
    }
    return all;
}

} // namespace coverdisc::test
