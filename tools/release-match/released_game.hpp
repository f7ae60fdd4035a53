// Joins two builds of the rules in one program. Their types differ, so only numbers pass between
// them.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace bench {

/// In the order of risk::Move.
enum class Kind { trade, place, rest, attack, occupy, march, end };

struct PlainMove {
    Kind kind = Kind::end;
    int from = 0;
    int to = 0;
    int units = 0; ///< For a trade, its place in card_sets.
    std::optional<int> down_to;
};

struct PlainStep {
    PlainMove move;
    std::vector<int> attack;
    std::vector<int> defence;
    std::optional<int> card;
};

struct PlainDeal {
    std::vector<std::vector<int>> neighbours;
    std::vector<std::vector<int>> regions;
    std::vector<int> bonuses;
    std::vector<int> owners;
    int players = 0;
    bool has_board_rules = false;
};

/// A game under the released rules, which follows another and says what `hard` would do in it.
class ReleasedGame {
public:
    explicit ReleasedGame(const PlainDeal& deal);
    ReleasedGame(const ReleasedGame&) = delete;
    ReleasedGame& operator=(const ReleasedGame&) = delete;
    ~ReleasedGame();

    /// Throws if the released rules do not allow it.
    void apply(const PlainStep& step);
    PlainMove ask_hard() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

template <Kind K, class Move>
using Alternative = std::variant_alternative_t<static_cast<std::size_t>(K), Move>;

template <class Move>
PlainMove to_plain(const Move& move, const auto& card_sets) {
    PlainMove plain{.kind = static_cast<Kind>(move.index())};
    std::visit(
        [&](const auto& given) {
            if constexpr (requires { given.from; }) {
                plain.from = given.from.index;
            }
            if constexpr (requires { given.to; }) {
                plain.to = given.to.index;
            }
            if constexpr (requires { given.units; }) {
                plain.units = given.units;
            }
            if constexpr (requires { given.set; }) {
                plain.units =
                    static_cast<int>(std::ranges::find(card_sets, given.set) - card_sets.begin());
            }
        },
        move);
    return plain;
}

template <class Move>
Move from_plain(const PlainMove& plain, const auto& card_sets) {
    switch (plain.kind) {
    case Kind::trade:
        return Alternative<Kind::trade, Move>{card_sets.at(plain.units)};
    case Kind::place:
        return Alternative<Kind::place, Move>{{plain.to}, plain.units};
    case Kind::rest:
        return Alternative<Kind::rest, Move>{};
    case Kind::attack:
        return Alternative<Kind::attack, Move>{{plain.from}, {plain.to}};
    case Kind::occupy:
        return Alternative<Kind::occupy, Move>{plain.units};
    case Kind::march:
        return Alternative<Kind::march, Move>{{plain.from}, {plain.to}, plain.units};
    case Kind::end:
        break;
    }
    return Alternative<Kind::end, Move>{};
}

} // namespace bench
