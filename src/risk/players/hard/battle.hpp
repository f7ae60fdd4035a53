#pragma once

namespace coverdisc::risk::hard {

/// A number of units that is not known yet, because it depends on battles still to be fought.
struct Army {
    float mean = 0;
    float variance = 0;
};

/// What a battle will come to. Attackers never include the unit that stays behind.
struct Forecast {
    float chance = 0;
    Army survivors;           ///< If it is won.
    float attackers_left = 0; ///< If it is given up.
    float defenders_left = 0;
};

/// After the first roll the attacker goes on while it has three dice, or more units than the
/// defender. Exact for known armies of up to 127 a side.
Forecast forecast(Army attackers, int defenders);

/// Roughly what taking territories uses up, with the unit that must be left in each.
constexpr float cost_of_taking(float defenders, int territories = 1) {
    return 0.86F * defenders + 0.8F * static_cast<float>(territories);
}

/// A smooth guess at whether one force will overcome another: a half, if they are equal.
constexpr float prevails(float force, float against) {
    const float cubed = force * force * force;
    return cubed / (cubed + against * against * against);
}

} // namespace coverdisc::risk::hard
