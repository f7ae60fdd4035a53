#pragma once

#include "core/random.hpp"
#include "risk/rules/territory.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace coverdisc::risk {

/// A `hidden` card is another player's, in a game that is held elsewhere.
enum class Card { infantry, cavalry, artillery, wild, hidden };
inline constexpr std::array plain_cards{Card::infantry, Card::cavalry, Card::artillery};
inline constexpr std::array all_cards{Card::infantry, Card::cavalry, Card::artillery, Card::wild};

constexpr std::string_view name_of(Card card) {
    constexpr std::array<std::string_view, 5> names{"infantry", "cavalry", "artillery", "wild",
                                                    "hidden"};
    return names[static_cast<std::size_t>(card)];
}

/// The kind of card that names `t`.
constexpr Card card_of(Territory t) {
    return plain_cards[t.index % plain_cards.size()];
}

/// What a card of one's own territory adds there when it is traded.
inline constexpr int matching_card_units = 2;

/// Three cards that can be traded for units. Game::value_of() says how many.
struct CardSet {
    std::array<Card, 3> cards{};
    /// What it pays where values do not escalate. A wild card stands for whatever pays best.
    int fixed_value = 0;

    /// As the other players see a set that pays `value`.
    static constexpr CardSet hidden(int value) {
        return {{Card::hidden, Card::hidden, Card::hidden}, value};
    }
    bool is_hidden() const { return cards[0] == Card::hidden; }

    bool operator==(const CardSet&) const = default;
};

/// Those without wild cards come first, and the least valuable first among them.
inline constexpr auto card_sets = [] {
    using enum Card;
    return std::to_array<CardSet>({
        {{infantry, infantry, infantry}, 4},
        {{cavalry, cavalry, cavalry}, 6},
        {{artillery, artillery, artillery}, 8},
        {{infantry, cavalry, artillery}, 10},
        {{infantry, infantry, wild}, 4},
        {{cavalry, cavalry, wild}, 6},
        {{artillery, artillery, wild}, 8},
        {{infantry, cavalry, wild}, 10},
        {{infantry, artillery, wild}, 10},
        {{cavalry, artillery, wild}, 10},
        {{infantry, wild, wild}, 10},
        {{cavalry, wild, wild}, 10},
        {{artillery, wild, wild}, 10},
    });
}();

/// What a set pays where values escalate, after `earlier` sets have been traded by anyone.
constexpr int escalating_value(int earlier) {
    return earlier < 5 ? 4 + 2 * earlier : 5 * (earlier - 2);
}

/// Some cards, in no order.
class Hand {
public:
    int count(Card card) const { return counts_[static_cast<std::size_t>(card)]; }
    int size() const { return counts_[0] + counts_[1] + counts_[2] + counts_[3] + counts_[4]; }
    /// Those that its cards name, in order.
    const Territories& territories() const { return territories_; }
    /// A hidden card may be any.
    bool holds(const CardSet& set) const;

    void add(Card card, int count = 1) { counts_[static_cast<std::size_t>(card)] += count; }
    void add(Card card, std::optional<Territory> named);
    void add(const Hand& other);
    /// A hidden card goes in place of one that it lacks.
    void remove(Card card, std::optional<Territory> named = {});

    bool operator==(const Hand&) const = default;

private:
    std::array<int, all_cards.size() + 1> counts_{};
    Territories territories_;
};

struct DrawnCard {
    Card card = Card::wild;
    std::optional<Territory> named;
};

/// Its cards have no order until drawn, so there is nothing to peep at.
class Deck {
public:
    /// The board game's 44 cards, with no territories on them.
    Deck();
    /// Two wild cards, and one for each territory: or on a small map, enough of each to make 42.
    explicit Deck(int territories);

    bool can_give(DrawnCard drawn) const;
    DrawnCard pick(Random& random) const;

    /// Once the stock is used up, the discards become the stock.
    void take(DrawnCard drawn);
    void discard(DrawnCard drawn) { discards_.add(drawn.card, drawn.named); }

    bool operator==(const Deck&) const = default;

private:
    Hand stock_;
    Hand discards_;
};

} // namespace coverdisc::risk
