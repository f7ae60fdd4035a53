#include "risk/rules/cards.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {

bool Hand::holds(const CardSet& set) const {
    Hand left = *this;
    left.remove(set);
    return std::ranges::min(left.counts_) >= 0;
}

void Hand::add(const Hand& other) {
    for (const Card card : all_cards) {
        add(card, other.count(card));
    }
}

void Hand::remove(const CardSet& set) {
    for (const Card card : set.cards) {
        add(card, -1);
    }
}

Deck::Deck() {
    for (const Card card : all_cards) {
        stock_.add(card, card == Card::wild ? 2 : 14);
    }
}

Card Deck::pick(Random& random) const {
    int depth = random.below(stock_.size());
    for (const Card card : plain_cards) {
        depth -= stock_.count(card);
        if (depth < 0) {
            return card;
        }
    }
    return Card::wild;
}

// No hand ends a turn with more than six cards, so there are always discards to turn over.
void Deck::take(Card card) {
    stock_.add(card, -1);
    if (stock_.size() == 0) {
        std::swap(stock_, discards_);
    }
}

void Deck::discard(const CardSet& set) {
    for (const Card card : set.cards) {
        discards_.add(card);
    }
}

} // namespace coverdisc::risk
