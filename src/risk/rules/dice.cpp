#include "risk/rules/dice.hpp"

namespace coverdisc::risk {

void Dice::add(int face) {
    // Faces not yet thrown are zero, so one pass sinks the new one to its place.
    auto carried = static_cast<std::uint8_t>(face);
    for (std::uint8_t& held : faces_) {
        const std::uint8_t lower = std::min(held, carried);
        held = std::max(held, carried);
        carried = lower;
    }
    ++count_;
}

Losses Roll::losses() const {
    const int pairs = std::min(attack.count(), defence.count());
    int attacker_wins = 0;
    for (int rank = 0; rank < pairs; ++rank) {
        attacker_wins += attack[rank] > defence[rank] ? 1 : 0;
    }
    return {.attacker = pairs - attacker_wins, .defender = attacker_wins};
}

Dice throw_dice(int count, Random& random) {
    Dice dice;
    while (dice.count() < count) {
        dice.add(random.between(1, 6));
    }
    return dice;
}

} // namespace coverdisc::risk
