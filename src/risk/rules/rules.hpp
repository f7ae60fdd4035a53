// Which rules a game is played under. Every option is independent of the others.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace coverdisc::risk {

/// When territories pay.
enum class Income : std::uint8_t { resting, always };

/// `fixed` and `escalating` use the board game's deck: it has wild cards, a full hand must be
/// traded, and a beaten player's cards go to the victor.
enum class CardScheme : std::uint8_t { simple, fixed, escalating, none };

enum class Start : std::uint8_t { dealt, chosen };

/// How many units the movement that ends a turn may take, and how far.
enum class Fortifying : std::uint8_t { seven, neighbour, chain };

/// A way to win, besides being the last one left.
enum class Goal : std::uint8_t { conquest, capitals, missions };

struct Rules {
    Income income = Income::resting;
    CardScheme cards = CardScheme::simple;
    Start start = Start::dealt;
    Fortifying fortifying = Fortifying::seven;
    Goal goal = Goal::conquest;

    bool has_deck() const { return cards == CardScheme::fixed || cards == CardScheme::escalating; }
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules original_rules{};
inline constexpr Rules board_rules{
    .income = Income::always, .cards = CardScheme::escalating, .fortifying = Fortifying::neighbour};

struct NamedRules {
    std::string_view name;
    Rules rules;
};

inline constexpr std::array<NamedRules, 2> presets{
    {{"original", original_rules}, {"board", board_rules}}};

/// One member of Rules, as the command line, a save and the set-up screen see it.
struct RuleOption {
    struct Value {
        std::string_view name;
        std::string_view meaning;
    };

    std::string_view name;
    std::span<const Value> values;
    int (*get)(const Rules& rules);
    void (*set)(Rules& rules, int value);
};

std::span<const RuleOption> rule_options();

/// From a preset and any changes to it, such as "board" or "board,goal=capitals". Throws
/// std::invalid_argument, saying what is wrong.
Rules parse_rules(std::string_view list);

/// The shortest list that parse_rules() reads as `rules`.
std::string name_of(const Rules& rules);

} // namespace coverdisc::risk
