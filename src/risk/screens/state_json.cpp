#include "risk/screens/state_json.hpp"

#include "risk/game/notation.hpp"
#include "risk/screens/board/liveries.hpp"

#include <nlohmann/json.hpp>

namespace coverdisc::risk {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Game& game, const Seat& seat, Player player) {
    const Livery& livery = liveries[player];
    Json json{{"colour", livery.colour.colour},
              {"tint", livery.colour.tint},
              {"name", livery.name},
              {"kind", seat.name},
              {"cards", names_of(game.hand(player))}};
    if (player < std::ssize(game.capitals())) {
        json["capital"] = game.capitals()[player].number();
    }
    if (game.rules().goal == Goal::missions) {
        json["mission"] = to_notation(game.mission(player));
    }
    return json;
}

Json empty_table(Point view) {
    return {{"phase", "new-game"},
            {"winner", nullptr},
            {"players", Json::array()},
            {"territories", Json::array()},
            {"view", {{"x", view.x}, {"y", view.y}}}};
}

} // namespace

std::string state_json(Point view) {
    return empty_table(view).dump();
}

std::string state_json(const Table& table) {
    const Game& game = table.game();
    const Marks marks = table.scene().marks;
    Json state = empty_table(table.view().origin());
    state["phase"] = name_of(game.phase());
    if (const auto winner = game.winner()) {
        state["winner"] = *winner;
    }
    for (Player player = 0; player < game.players(); ++player) {
        state["players"].push_back(describe(game, table.match().seat(player), player));
    }
    for (const Territory t : game.board().territories()) {
        state["territories"].push_back(
            {{"owner", game.owner(t) == nobody ? Json() : Json(game.owner(t))},
             {"units", game.units(t)}});
    }
    state["round"] = game.round();
    state["player"] = game.player();
    state["to_place"] = game.units_to_place();
    state["selected"] = marks.selected ? Json(marks.selected->number()) : Json();
    state["pointed"] = marks.pointed ? Json(marks.pointed->number()) : Json();
    state["rules"] = name_of(game.rules());
    state["replaying"] = table.is_replaying();
    return state.dump();
}

} // namespace coverdisc::risk
