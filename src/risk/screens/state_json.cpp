#include "risk/screens/state_json.hpp"

#include "formats/modern/json_output.hpp"
#include "risk/game/notation.hpp"
#include "risk/screens/board/player_colours.hpp"

namespace coverdisc::risk {
namespace {

Json describe(const Game& game, const Seat& seat, Player player) {
    const PlayerColours& colours_of_player = player_colours[player];
    JsonObject json{{"colour", colours_of_player.colour.colour},
                    {"tint", colours_of_player.colour.tint},
                    {"name", colours_of_player.name},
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

JsonObject empty_state(Point view) {
    return {{"phase", "new-game"},
            {"winner", nullptr},
            {"players", JsonArray{}},
            {"territories", JsonArray{}},
            {"view", JsonObject{{"x", view.x}, {"y", view.y}}}};
}

} // namespace

std::string state_json(Point view) {
    return empty_state(view).text();
}

std::string state_json(const GameScreen& game_screen) {
    const Game& game = game_screen.game();
    const Marks marks = game_screen.scene().marks;
    JsonObject state = empty_state(game_screen.view().origin());
    state["phase"] = name_of(game.phase());
    if (const auto winner = game.winner()) {
        state["winner"] = *winner;
    }
    JsonArray players;
    for (Player player = 0; player < game.players(); ++player) {
        players.push_back(describe(game, game_screen.match().seat(player), player));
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
    state["replaying"] = game_screen.is_replaying();
    return state.text();
}

} // namespace coverdisc::risk
