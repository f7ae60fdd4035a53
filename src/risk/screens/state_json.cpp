#include "risk/screens/state_json.hpp"

#include "formats/modern/json_output.hpp"
#include "risk/game/notation.hpp"
#include "risk/screens/board/liveries.hpp"

namespace coverdisc::risk {
namespace {

Json describe(const Game& game, const Seat& seat, Player player) {
    const Livery& livery = liveries[player];
    JsonObject json{{"colour", livery.colour.colour},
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

JsonObject empty_table(Point view) {
    return {{"phase", "new-game"},
            {"winner", nullptr},
            {"players", JsonArray{}},
            {"territories", JsonArray{}},
            {"view", JsonObject{{"x", view.x}, {"y", view.y}}}};
}

} // namespace

std::string state_json(Point view) {
    return empty_table(view).text();
}

std::string state_json(const Table& table) {
    const Game& game = table.game();
    const Marks marks = table.scene().marks;
    JsonObject state = empty_table(table.view().origin());
    state["phase"] = name_of(game.phase());
    if (const auto winner = game.winner()) {
        state["winner"] = *winner;
    }
    JsonArray players;
    for (Player player = 0; player < game.players(); ++player) {
        players.push_back(describe(game, table.match().seat(player), player));
    }
    state["players"] = players;
    JsonArray territories;
    for (const Territory t : game.board().territories()) {
        territories.emplace_back(
            JsonObject{{"owner", game.owner(t) == nobody ? Json() : Json(game.owner(t))},
                       {"units", game.units(t)}});
    }
    state["territories"] = territories;
    state["round"] = game.round();
    state["player"] = game.player();
    state["to_place"] = game.units_to_place();
    state["selected"] = marks.selected ? Json(marks.selected->number()) : Json();
    state["pointed"] = marks.pointed ? Json(marks.pointed->number()) : Json();
    state["rules"] = name_of(game.rules());
    state["replaying"] = table.is_replaying();
    return state.text();
}

} // namespace coverdisc::risk
