#pragma once

#include "core/random.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace coverdisc::risk {

enum class Card { infantry, cavalry, artillery, wild };
inline constexpr std::array plain_cards{Card::infantry, Card::cavalry, Card::artillery};
inline constexpr std::array all_cards{Card::infantry, Card::cavalry, Card::artillery, Card::wild};

constexpr std::string_view name_of(Card card) {
    constexpr std::array<std::string_view, 4> names{"infantry", "cavalry", "artillery", "wild"};
    return names[static_cast<std::size_t>(card)];
}

/// Three cards that can be traded for units. Game::value_of() says how many.
struct CardSet {
    std::array<Card, 3> cards{};
    /// What it pays where values do not escalate. A wild card stands for whatever pays best.
    int fixed_value = 0;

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
    int size() const { return counts_[0] + counts_[1] + counts_[2] + counts_[3]; }
    bool holds(const CardSet& set) const;

    void add(Card card, int count = 1) { counts_[static_cast<std::size_t>(card)] += count; }
    void add(const Hand& other);
    void remove(const CardSet& set);

    bool operator==(const Hand&) const = default;

private:
    std::array<int, all_cards.size()> counts_{};
};

/// The board game's 44 cards. They have no order until drawn, so there is nothing to peep at.
class Deck {
public:
    Deck();

    bool can_give(Card card) const { return stock_.count(card) > 0; }
    Card pick(Random& random) const;

    /// Once the stock is used up, the discards become the stock.
    void take(Card card);
    void discard(const CardSet& set);

    bool operator==(const Deck&) const = default;

private:
    Hand stock_;
    Hand discards_;
};

} // namespace coverdisc::risk
