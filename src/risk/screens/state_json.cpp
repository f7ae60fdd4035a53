#include "risk/screens/state_json.hpp"

#include "risk/screens/liveries.hpp"

#include <nlohmann/json.hpp>

namespace coverdisc::risk {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Match& match, Player player) {
    Json cards = Json::array();
    for (const Card card : all_cards) {
        cards.insert(cards.end(), match.game().hand(player).count(card), name_of(card));
    }
    const Livery& livery = liveries[player];
    return {{"colour", livery.colour.colour},
            {"tint", livery.colour.tint},
            {"name", livery.name},
            {"kind", match.seat(player).name},
            {"cards", cards}};
}

} // namespace

std::string state_json(const Match* match, Point view, const Marks& marks) {
    Json state{{"phase", "new-game"},
               {"winner", nullptr},
               {"players", Json::array()},
               {"territories", Json::array()},
               {"view", {{"x", view.x}, {"y", view.y}}}};
    if (match == nullptr) {
        return state.dump();
    }
    const Game& game = match->game();
    state["phase"] = name_of(game.phase());
    if (const auto winner = game.winner()) {
        state["winner"] = *winner;
    }
    for (Player player = 0; player < game.players(); ++player) {
        state["players"].push_back(describe(*match, player));
    }
    for (const Territory t : game.board().territories()) {
        state["territories"].push_back({{"owner", game.owner(t)}, {"units", game.units(t)}});
    }
    state["round"] = game.round();
    state["player"] = game.player();
    state["to_place"] = game.units_to_place();
    state["selected"] = marks.selected ? Json(marks.selected->number()) : Json();
    state["pointed"] = marks.pointed ? Json(marks.pointed->number()) : Json();
    return state.dump();
}

} // namespace coverdisc::risk
