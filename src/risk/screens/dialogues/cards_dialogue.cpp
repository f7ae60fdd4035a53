#include "risk/screens/dialogues/cards_dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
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
    painter.text({column.x + (card == Card::wild ? 8 : 0), face.bottom() + 3}, name_of(card),
                 words);
}

/// The kinds of set: those that have no wild card.
constexpr auto plain_sets = std::span{card_sets}.first<4>();

/// `plain`, with wild cards for whatever the hand lacks. Nothing if it has too few.
std::optional<CardSet> made_from(Hand hand, CardSet plain) {
    for (Card& card : plain.cards) {
        card = hand.count(card) > 0 ? card : Card::wild;
        hand.add(card, -1);
    }
    std::ranges::sort(plain.cards);
    const auto set = std::ranges::find(card_sets, plain.cards, &CardSet::cards);
    return set != card_sets.end() && hand.count(Card::wild) >= 0 ? std::optional{*set}
                                                                 : std::nullopt;
}

} // namespace

CardsDialogue::CardsDialogue(const Map& map, const Game& game, Player player,
                             const std::string& name, std::function<void(CardSet)> trade)
    : Dialogue(fmt::format("{}’s cards", name), Size{game.rules().has_deck() ? 312 : 256,
                                                     game.rules().has_named_cards() ? 212 : 162}),
      map_(&map), game_(game), player_(player), trade_(std::move(trade)) {}

Rect CardsDialogue::set_row(std::size_t index) const {
    return {inside().x, inside().y + 57 + static_cast<int>(index) * 17, inside().width,
            acorn::control_height};
}

ui::Widgets CardsDialogue::widgets() {
    const bool may_trade = game_.may_trade() && game_.player() == player_;
    // The last set is always worth the most.
    const int width =
        acorn::button_width(fmt::format("Trade +{}", game_.value_of(card_sets.back())));
    bool has_default = false;
    ui::Widgets widgets;
    for (std::size_t i = 0; i < plain_sets.size(); ++i) {
        const auto held = made_from(game_.hand(player_), plain_sets[i]);
        const CardSet set = held.value_or(plain_sets[i]);
        const Rect row = set_row(i);
        ui::Button button{{row.right() - width, row.y, width, row.height},
                          fmt::format("Trade +{}", game_.value_of(set))};
        if (may_trade && held) {
            button.action = closing([this, set] { trade_(set); });
            if (set == game_.best_set(player_) && !std::exchange(has_default, true)) {
                button.shortcut = Key{KeyCode::enter};
            }
        }
        widgets.emplace_back(button);
    }
    add_buttons(widgets,
                {{{}, "Close", closing(), has_default ? Key::typing('c') : Key{KeyCode::enter}}});
    return widgets;
}

void CardsDialogue::paint(acorn::Painter& painter) const {
    const Hand& hand = game_.hand(player_);
    const bool has_deck = game_.rules().has_deck();
    Rect column{inside().x, inside().y, has_deck ? 78 : 84, card_size.height};
    for (const Card card : std::span{all_cards}.first(has_deck ? 4 : 3)) {
        draw_pile(painter, column, card, hand.count(card));
        column.x += column.width;
    }
    for (std::size_t i = 0; i < plain_sets.size(); ++i) {
        const auto held = made_from(hand, plain_sets[i]);
        const Colour ink = held ? black : dark_grey;
        Point at = set_row(i).top_left() + Point{0, 4};
        for (const Card card : held.value_or(plain_sets[i]).cards) {
            painter.art(at, picture(fmt::format("small-{}", name_of(card))), {{'#', ink}});
            at.x += 10;
        }
        const auto& cards = plain_sets[i].cards;
        painter.text(
            at + Point{4, 0},
            cards[0] == cards[1] ? fmt::format("Three {}", name_of(cards[0])) : "One of each", ink);
    }
    draw_territories(painter);
    if (game_.rules().cards == CardScheme::escalating) {
        painter.text(
            {inside().x, inside().bottom() - 11},
            fmt::format("The set after pays {}", escalating_value(game_.sets_traded() + 1)),
            dark_blue);
    }
}

/// The player's own come first, since they pay more.
void CardsDialogue::draw_territories(acorn::Painter& painter) const {
    constexpr int rows = 4;
    Territories named = game_.hand(player_).territories();
    std::ranges::stable_sort(named, {}, [this](Territory t) { return game_.owner(t) != player_; });
    const int width = inside().width / 2;
    for (int i = 0; i < std::min(2 * rows, static_cast<int>(named.size())); ++i) {
        const Territory t = named[i];
        const bool is_own = game_.owner(t) == player_;
        const bool pays = is_own && (game_.player() != player_ || !game_.has_matched());
        const Point at{inside().x + i % 2 * width,
                       set_row(plain_sets.size()).y + 3 + i / 2 * acorn::row_height};
        const Colour ink = is_own ? dark_blue : black;
        const std::string bonus = pays ? fmt::format(" +{}", matching_card_units) : "";
        painter.art(at, picture(fmt::format("small-{}", name_of(card_of(t)))), {{'#', ink}});
        painter.text(at + Point{11, 0}, ui::shortened(map_->name_of(t), pays ? 13 : 16) + bonus,
                     ink);
    }
}

CardWonDialogue::CardWonDialogue(const Map& map, DrawnCard card, const std::string& name)
    : Dialogue(fmt::format("For {}’s eyes only", name), Size{240, 80}), card_(card.card),
      words_(fmt::format("You have won {} {} card{}.",
                         card.card == Card::cavalry || card.card == Card::wild ? "a" : "an",
                         name_of(card.card),
                         card.named ? ", for " + map.name_of(*card.named) : "")) {}

ui::Widgets CardWonDialogue::widgets() {
    const int indent = card_size.width + 10;
    ui::Widgets widgets{
        ui::Label{{inside().x + indent, inside().y, inside().width - indent, 40}, words_}};
    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

void CardWonDialogue::paint(acorn::Painter& painter) const {
    const Rect face = Rect::at(inside().top_left(), card_size);
    const Art& art = picture(std::string{name_of(card_)});
    painter.box(face, cream);
    painter.art(face.centred(art.size()).top_left(), art, {{'#', black}});
}

} // namespace coverdisc::risk
