#include "risk/screens/cards_dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "risk/screens/liveries.hpp"
#include "roms-free/roms.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk {
namespace {

using namespace acorn::colours;

constexpr Size card_size{32, 38};

const Art& picture(const std::string& name) {
    static const ArtSheet sheet = roms::art("acorn/cards.txt");
    return sheet.at(name);
}

void draw_pile(acorn::Painter& painter, Rect column, Card card, int count) {
    const Rect face{column.x + 8, column.y, card_size.width, card_size.height};
    const Colour ink = count > 0 ? black : light_grey;
    const Art& art = picture(std::string{name_of(card)});
    painter.fill(face, count > 0 ? cream : pale_grey);
    painter.outline(face, ink);
    painter.art(face.centred(art.size()).top_left(), art, {{'#', ink}});
    const Colour words = count > 0 ? black : dark_grey;
    painter.text({face.right() + 3, face.centre().y - 4}, fmt::format("×{}", count), words);
    painter.text({column.x, face.bottom() + 3}, name_of(card), words);
}

} // namespace

CardsDialogue::CardsDialogue(const Game& game, Player player, std::function<void(CardSet)> trade)
    : Dialogue(fmt::format("{}’s cards", liveries[player].name), Size{256, 162}),
      hand_(game.hand(player)), may_trade_(game.may_trade() && game.player() == player),
      best_(game.best_set(player)), trade_(std::move(trade)) {}

Rect CardsDialogue::set_row(std::size_t index) const {
    return {inside().x, inside().y + 57 + static_cast<int>(index) * 17, inside().width,
            acorn::control_height};
}

ui::Widgets CardsDialogue::widgets() {
    const auto best = may_trade_ ? best_ : std::nullopt;
    ui::Widgets widgets;
    for (std::size_t i = 0; i < 4; ++i) {
        const CardSet& set = card_sets[i];
        const Rect row = set_row(i);
        const int width = acorn::button_width("Trade +10");
        ui::Button button{{row.right() - width, row.y, width, row.height},
                          fmt::format("Trade +{}", set.fixed_value)};
        if (may_trade_ && hand_.holds(set)) {
            button.action = closing([this, set] { trade_(set); });
        }
        if (set == best) {
            button.shortcut = Key{KeyCode::enter};
        }
        widgets.emplace_back(button);
    }
    add_buttons(widgets, {{{}, "Close", closing(), best ? Key::typing('c') : Key{KeyCode::enter}}});
    return widgets;
}

void CardsDialogue::paint(acorn::Painter& painter) const {
    Rect column{inside().x, inside().y, inside().width / 3 + 4, card_size.height};
    for (const Card card : plain_cards) {
        draw_pile(painter, column, card, hand_.count(card));
        column.x += column.width;
    }
    for (std::size_t i = 0; i < 4; ++i) {
        const auto& cards = card_sets[i].cards;
        const Colour ink = hand_.holds(card_sets[i]) ? black : dark_grey;
        Point at = set_row(i).top_left() + Point{0, 4};
        for (const Card card : cards) {
            painter.art(at, picture(fmt::format("small-{}", name_of(card))), {{'#', ink}});
            at.x += 10;
        }
        painter.text(
            at + Point{4, 0},
            cards[0] == cards[1] ? fmt::format("Three {}", name_of(cards[0])) : "One of each", ink);
    }
}

} // namespace coverdisc::risk
