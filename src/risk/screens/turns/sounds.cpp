#include "risk/screens/turns/sounds.hpp"

#include "acorn/sound.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

constexpr int g4 = 392;
constexpr int c5 = 523;
constexpr int e5 = 659;
constexpr int g5 = 784;
constexpr int c6 = 1047;

template <class Kind>
bool has(std::span<const Step> steps) {
    return std::ranges::any_of(
        steps, [](const Step& step) { return std::holds_alternative<Kind>(step.move); });
}

} // namespace

std::optional<effect::Sound> sound_of(std::span<const Step> steps, const Match& match) {
    using acorn::synthesise;
    using enum acorn::Voice;
    if (steps.empty()) {
        return std::nullopt;
    }
    if (match.is_over() && !match.humans().empty() &&
        std::ranges::count(match.humans(), match.game().winner()) == 0) {
        return synthesise({{pluck, e5, 24}, {pluck, c5, 24}, {pluck, g4, 50}});
    }
    if (match.is_over()) {
        return synthesise({{pluck, g4, 12},
                           {pluck, c5, 12},
                           {pluck, e5, 12},
                           {pluck, g5, 24},
                           {pluck, e5, 12},
                           {pluck, g5, 50}});
    }
    if (has<Attack>(steps) && (match.game().phase() == Phase::occupy || has<Occupy>(steps))) {
        return synthesise({{noise, 5000, 3}, {noise, 3500, 4}, {pluck, c5, 7}, {pluck, g5, 14}});
    }
    if (has<Attack>(steps)) {
        return synthesise(
            {{noise, 5000, 3}, {noise, 3500, 4}, {noise, 6000, 3}, {noise, 1200, 10}});
    }
    if (match.awaits_human() && match.has_turn_just_passed()) {
        return synthesise({{beep, g5, 8}, {beep, c6, 18}}); // A person's turn has come.
    }
    if (has<Trade>(steps)) {
        return synthesise({{beep, c5, 6}, {beep, e5, 6}, {beep, g5, 6}, {beep, c6, 12}});
    }
    if (has<March>(steps) || has<Occupy>(steps)) {
        return synthesise({{noise, 700, 6}, {noise, 500, 8}});
    }
    return has<Deploy>(steps) ? std::optional{synthesise({{beep, e5, 4}})} : std::nullopt;
}

} // namespace coverdisc::risk
