#include "risk/screens/computer_turn.hpp"

#include "core/overloaded.hpp"
#include "formats/text.hpp"
#include "risk/screens/liveries.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr std::array frames_by_pace{50, 22, 5};
/// Enough to feel instant, and few enough that a game with no people in it can be interrupted.
constexpr int choices_per_skipped_frame = 100;

Scene announcement(const Map& map, const Game& game, const Move& move) {
    Scene scene = std::visit(
        Overloaded{
            [&](const Trade& m) {
                return Scene{fmt::format("trades cards for {} units", game.value_of(m.set))};
            },
            [&](const Place& m) {
                return Scene{fmt::format("adds {} to {}", m.units, map.name_of(m.to)), {m.to}};
            },
            [&](const Rest&) {
                return Scene{
                    fmt::format("rests, for {} units", game.units_for_resting(game.player()))};
            },
            [&](const Attack& m) {
                return Scene{"attacks " + map.name_of(m.to), {m.from, {m.to}}};
            },
            [&](const Occupy& m) {
                return Scene{fmt::format("moves {} in", m.units), {game.capture().to}};
            },
            [&](const March& m) {
                return Scene{fmt::format("moves {} to {}", m.units, map.name_of(m.to)),
                             {m.from, {m.to}}};
            },
            [&](const EndTurn&) { return Scene{game.has_captured() ? "takes a card" : "stops"}; },
        },
        move);
    scene.prompt = fmt::format("{} {}", liveries[game.player()].name, scene.prompt);
    return scene;
}

std::string outcome(const Game& game, const Clash& clash, bool captured) {
    const std::string_view attacker = liveries[clash.attacker].name;
    const std::string_view defender = liveries[clash.defender].name;
    if (game.territory_count(clash.defender) == 0) {
        return fmt::format("{} wipes out {}!", attacker, defender);
    }
    if (captured && clash.losses.attacker == 0) {
        return fmt::format("{} takes it without loss", attacker);
    }
    if (captured) {
        return fmt::format("{} takes it, losing {}", attacker,
                           text::counted(clash.losses.attacker, "unit"));
    }
    return fmt::format("{} holds: lost {}, {} lost {}", defender, clash.losses.defender, attacker,
                       clash.losses.attacker);
}

} // namespace

void ComputerTurn::beat() {
    const auto is_computers_turn = [this] { return !match_->is_over() && !match_->awaits_human(); };
    if (skipping_) {
        for (int i = 0; i < choices_per_skipped_frame && is_computers_turn(); ++i) {
            hurry();
        }
    } else {
        const bool has_dice_to_show =
            announced_ && std::holds_alternative<Attack>(announced_->move);
        carry_out();
        if (!has_dice_to_show && is_computers_turn()) {
            announce();
        }
    }
    if (!is_computers_turn()) {
        skipping_ = false;
        scene_ = {};
    }
}

int ComputerTurn::frames_to_next_beat() const {
    const bool has_shown_nothing = scene_.prompt.empty();
    return skipping_ || has_shown_nothing ? 1 : frames_by_pace[static_cast<std::size_t>(*pace_)];
}

void ComputerTurn::announce() {
    announced_ = match_->ask_computer();
    scene_ = announcement(*map_, match_->game(), announced_->move);
    if (scene_.marks.selected) {
        view_->reveal(*scene_.marks.selected);
    }
    for (const Territory target : scene_.marks.targets) {
        view_->reveal(target);
    }
}

void ComputerTurn::carry_out() {
    const auto choice = std::exchange(announced_, std::nullopt);
    if (!choice) {
        return;
    }
    const Game& game = match_->game();
    const auto* attack = std::get_if<Attack>(&choice->move);
    if (attack == nullptr) {
        match_->play(*choice);
        return;
    }
    const Player defender = game.owner(attack->to);
    const Clash clash = Clash::of(match_->play(*choice), game.player(), defender);
    const bool captured = game.phase() == Phase::occupy;
    if (captured) {
        match_->play(match_->ask_computer());
        scene_.marks = {attack->to};
    }
    scene_.prompt = outcome(game, clash, captured);
    scene_.clash = clash;
}

void ComputerTurn::hurry() {
    if (!announced_) {
        announced_ = match_->ask_computer();
    }
    carry_out();
    scene_ = {"Skipping ahead…"};
}

void ComputerTurn::add_controls(panel::Row& row) {
    row.button(
        "Skip", Key{KeyCode::space}, [this] { skipping_ = !skipping_; }, skipping_);
    row.take(4);
    const auto offer = [&](const char* label, char key, Pace pace) {
        row.button(
            label, Key::typing(key), [this, pace] { *pace_ = pace; }, *pace_ == pace);
    };
    offer("Slow", 's', Pace::slow);
    offer("Med", 'd', Pace::normal);
    offer("Fast", 'f', Pace::fast);
}

Scene ComputerTurn::scene() const {
    if (scene_.prompt.empty()) {
        return {fmt::format("{} to play", liveries[match_->game().player()].name)};
    }
    return scene_;
}

} // namespace coverdisc::risk
