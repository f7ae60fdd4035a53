#include "risk/screens/panel.hpp"

#include "acorn/colours.hpp"
#include "formats/text.hpp"
#include "risk/screens/liveries.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk::panel {
namespace {

using namespace acorn::colours;
using acorn::Painter;
using ui::Align;

constexpr Rect title_bar{-1, bounds.y, bounds.width + 2, 13};
constexpr Rect players_row{0, title_bar.bottom() - 1, bounds.width, 13};
constexpr Rect prompt_row{3, players_row.bottom(), bounds.width - 6, 12};
constexpr int gap = 3;
/// The dice end where the Menu button begins.
constexpr int dice_right = 274;

/// The left text gives way to the right one.
void draw_title(Painter& painter, std::string_view left, std::string_view right) {
    painter.fill(bounds, pale_grey);
    painter.box(title_bar, light_grey);
    Rect words{prompt_row.x, title_bar.y, prompt_row.width, title_bar.height};
    painter.text(words, right, black, Align::right);
    words.width -= right.empty() ? 0 : acorn::text_width(right) + acorn::cell;
    painter.text(words, left, black, Align::left);
}

void describe_territory(Painter& painter, const Map& map, Territory t) {
    constexpr int columns = prompt_row.width / acorn::cell;
    const std::string& name = map.name_of(t);
    std::string region_and_bonus;
    if (const auto index = map.board.region_of(t)) {
        const Region& region = map.board.regions()[*index];
        const std::string bonus = fmt::format(" +{}", region.bonus);
        const int room = columns - text::length(name + bonus) - 1;
        region_and_bonus = ui::shortened(region.name, std::max(room, 10)) + bonus;
    }
    draw_title(painter, name, region_and_bonus);
}

void describe_player(Painter& painter, const Match& match, Player player) {
    const Game& game = match.game();
    draw_title(painter,
               fmt::format("{}, {}, {}", text::counted(game.territory_count(player), "land"),
                           text::counted(game.unit_count(player), "unit"),
                           text::counted(game.hand(player).size(), "card")),
               match.seat(player).name);
}

void describe_turn(Painter& painter, const Map& map, const Match& match) {
    const Game& game = match.game();
    draw_title(painter, map.name,
               game.round() == 0 ? "Setting up" : fmt::format("Round {}", game.round()));
}

/// The fullest of several wordings that fits.
std::string summary(const Game& game, Player player, int width) {
    const int lands = game.territory_count(player);
    const int units = game.unit_count(player);
    if (lands == 0) {
        return "out";
    }
    for (const std::string& wording :
         {text::counted(lands, "land") + ' ' + text::counted(units, "unit"),
          fmt::format("{}/{}", lands, units)}) {
        if (acorn::text_width(wording) <= width) {
            return wording;
        }
    }
    return std::to_string(units);
}

void draw_players(Painter& painter, const Game& game) {
    for (Player player = 0; player < game.players(); ++player) {
        const Rect box = seat_box(player, game.players());
        const bool is_out = game.territory_count(player) == 0;
        const Colour face = is_out ? pale_grey : liveries[player].colour;
        painter.box(box, face);
        painter.text(box, summary(game, player, box.width - 4),
                     is_out ? liveries[player].dark : ink_on(face), Align::centre);
        if (player == game.winner().value_or(game.player())) {
            painter.fill({box.x + 1, box.bottom() - 1, box.width - 2, 1}, face);
        }
    }
}

/// Draws leftwards from `right`, and returns where it stopped.
int draw_dice(Painter& painter, const Dice& dice, const Livery& livery, int right) {
    static const ArtSheet faces = roms::art("acorn/dice.txt");
    for (int rank = dice.count() - 1; rank >= 0; --rank) {
        const Art& face = faces.at(std::to_string(dice[rank]));
        right -= face.width() + 1;
        painter.art(
            {right, bounds.bottom() - face.height() - 2}, face,
            {{'#', black}, {'o', livery.colour}, {'s', livery.dark}, {'*', ink_on(livery.colour)}});
    }
    return right;
}

} // namespace

Rect Row::take(int width) {
    const Rect box{free_.x, free_.y, width, free_.height};
    free_.x += width + gap;
    free_.width -= width + gap;
    return box;
}

void Row::button(std::string label, std::optional<Key> shortcut, ui::Action action, bool selected) {
    const Rect box = take(acorn::button_width(label));
    add(ui::Button{box, std::move(label), std::move(action), shortcut, selected});
}

void Row::right_button(std::string label, std::optional<Key> shortcut, ui::Action action) {
    const int width = acorn::button_width(label);
    const Rect box{free_.right() - width, free_.y, width, free_.height};
    free_.width -= width + gap;
    add(ui::Button{box, std::move(label), std::move(action), shortcut});
}

Rect seat_box(Player player, int players) {
    const int left = bounds.width * player / players;
    const int right = bounds.width * (player + 1) / players;
    return {left - 1, players_row.y, right - left + (right == bounds.width ? 2 : 1),
            players_row.height};
}

void draw(Painter& painter, const Map& map, const Match& match, const Scene& scene,
          std::optional<Point> pointer) {
    const Game& game = match.game();
    describe_turn(painter, map, match);
    if (scene.marks.pointed) {
        describe_territory(painter, map, *scene.marks.pointed);
    }
    for (Player player = 0; player < game.players(); ++player) {
        if (pointer && seat_box(player, game.players()).contains(*pointer)) {
            describe_player(painter, match, player);
        }
    }
    // The prompt hangs from its player's box like a page from a tab, so a new turn cannot be
    // missed.
    const Colour speaker = liveries[game.winner().value_or(game.player())].colour;
    painter.box({-1, players_row.bottom() - 1, bounds.width + 2, prompt_row.height + 1}, speaker);
    draw_players(painter, game);
    painter.text(prompt_row, scene.prompt, ink_on(speaker), Align::left);
    if (const auto& clash = scene.clash) {
        const int middle =
            draw_dice(painter, clash->roll.defence, liveries[clash->defender], dice_right);
        draw_dice(painter, clash->roll.attack, liveries[clash->attacker], middle - gap);
    }
}

} // namespace coverdisc::risk::panel
