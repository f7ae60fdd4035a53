#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace coverdisc::risk {

enum class Card { infantry, cavalry, artillery };
inline constexpr std::array all_cards{Card::infantry, Card::cavalry, Card::artillery};

constexpr std::string_view name_of(Card card) {
    constexpr std::array<std::string_view, 3> names{"infantry", "cavalry", "artillery"};
    return names[static_cast<std::size_t>(card)];
}

/// Three cards that can be traded for units.
struct CardSet {
    std::array<Card, 3> cards{};
    int value = 0;

    bool operator==(const CardSet&) const = default;
};

/// Least valuable first.
inline constexpr std::array<CardSet, 4> card_sets{{
    {{Card::infantry, Card::infantry, Card::infantry}, 4},
    {{Card::cavalry, Card::cavalry, Card::cavalry}, 6},
    {{Card::artillery, Card::artillery, Card::artillery}, 8},
    {{Card::infantry, Card::cavalry, Card::artillery}, 10},
}};

class Hand {
public:
    int count(Card card) const { return counts_[static_cast<std::size_t>(card)]; }
    int size() const { return counts_[0] + counts_[1] + counts_[2]; }
    bool holds(const CardSet& set) const;
    std::optional<CardSet> best_set() const;

    void add(Card card) { ++counts_[static_cast<std::size_t>(card)]; }
    void remove(const CardSet& set);

    bool operator==(const Hand&) const = default;

private:
    std::array<int, all_cards.size()> counts_{};
};

} // namespace coverdisc::risk
