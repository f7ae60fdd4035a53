#include "risk/rules/cards.hpp"

#include <algorithm>

namespace coverdisc::risk {

bool Hand::holds(const CardSet& set) const {
    Hand left = *this;
    left.remove(set);
    return std::ranges::min(left.counts_) >= 0;
}

std::optional<CardSet> Hand::best_set() const {
    const auto best = std::find_if(card_sets.rbegin(), card_sets.rend(),
                                   [this](const CardSet& set) { return holds(set); });
    return best == card_sets.rend() ? std::nullopt : std::optional{*best};
}

void Hand::remove(const CardSet& set) {
    for (const Card card : set.cards) {
        --counts_[static_cast<std::size_t>(card)];
    }
}

} // namespace coverdisc::risk
