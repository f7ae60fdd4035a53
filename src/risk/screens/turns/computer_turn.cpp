#include "risk/screens/turns/computer_turn.hpp"

#include "formats/base/text.hpp"
#include "risk/players/hard/territory_set.hpp"
#include "risk/screens/turns/commentary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr std::array frames_by_pace{50, 22, 5};

/// Enough to feel instant, and few enough that a game with no people in it can be interrupted. On
/// a large board one choice by `hard` is several plans.
int choices_per_skipped_frame(const Match& match) {
    const bool is_slow = match.game().board().size() > hard::most_territories &&
                         std::ranges::count(match.seats(), seats::hard) > 0;
    return is_slow ? 8 : 100;
}

std::string outcome(const Game& game, const BattleReport& battle, bool captured,
                    const Roster& roster) {
    const std::string_view attacker = roster[battle.attacker].name;
    const std::string_view defender = roster[battle.defender].name;
    if (game.territory_count(battle.defender) == 0) {
        return fmt::format("{} wipes out {}!", attacker, defender);
    }
    if (captured && battle.losses.attacker == 0) {
        return fmt::format("{} takes it without loss", attacker);
    }
    if (captured) {
        return fmt::format("{} takes it, losing {}", attacker,
                           text::counted(battle.losses.attacker, "unit"));
    }
    return fmt::format("{} holds: lost {}, {} lost {}", defender, battle.losses.defender, attacker,
                       battle.losses.attacker);
}

} // namespace

void ComputerTurn::advance() {
    const auto is_computers_turn = [this] { return !match_->is_over() && !match_->awaits_human(); };
    if (skipping_) {
        for (int left = choices_per_skipped_frame(*match_);
             left > 0 && is_computers_turn() && !is_held_up(); --left) {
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
    if (!is_computers_turn() || (skipping_ && is_held_up())) {
        skipping_ = false;
        scene_ = {};
    }
}

void ComputerTurn::refresh() {
    if (connection_ != nullptr && announced_at_ != match_->record().steps.size()) {
        announced_.reset();
    }
}

bool ComputerTurn::is_held_up() const {
    return connection_ != nullptr && connection_->upcoming(*match_).empty();
}

std::optional<int> ComputerTurn::frames_to_next_step() const {
    const bool has_shown_nothing = scene_.prompt.empty();
    if (has_shown_nothing && is_held_up()) {
        return std::nullopt;
    }
    // Units that are placed one at a time would take too long at any other pace.
    const Game& game = match_->game();
    const auto* place = announced_ ? std::get_if<Deploy>(&announced_->move) : nullptr;
    const bool is_trickle = (game.round() == 0 && game.rules().setup == Setup::rotation) ||
                            (connection_ != nullptr && place != nullptr && place->units == 1);
    return skipping_ || has_shown_nothing
               ? 1
               : frames_by_pace[static_cast<std::size_t>(is_trickle ? Pace::fast : *pace_)];
}

bool ComputerTurn::awaits_bot() const {
    return !match_->is_over() && match_->seat(match_->game().player()).is_bot() && !announced_ &&
           !bots_answer_;
}

void ComputerTurn::hear(const Choice& choice) {
    bots_answer_ = choice;
    if (std::exchange(is_bot_late_, false) && !skipping_) {
        announce();
    }
}

std::span<const Step> ComputerTurn::play(const Choice& choice) {
    return connection_ != nullptr ? connection_->take_upcoming(*match_) : match_->play(choice);
}

std::optional<Choice> ComputerTurn::decide() {
    if (connection_ != nullptr) {
        announced_at_ = match_->record().steps.size();
        return is_held_up() ? std::nullopt
                            : std::optional<Choice>{{connection_->upcoming(*match_).front().move}};
    }
    return match_->seat(match_->game().player()).is_bot()
               ? std::exchange(bots_answer_, std::nullopt)
               : match_->ask_computer();
}

void ComputerTurn::announce() {
    announced_ = decide();
    if (!announced_ && connection_ != nullptr) {
        scene_ = {};
        return;
    }
    if (!announced_) {
        // A quick bot should not make the prompt flicker.
        if (std::exchange(is_bot_late_, true) || scene_.prompt.empty()) {
            scene_ = {
                fmt::format("{} is thinking…", view_->roster()[match_->game().player()].name)};
        }
        return;
    }
    scene_ = announcement(*map_, match_->game(), announced_->move, view_->roster());
    view_->show(scene_.marks);
}

void ComputerTurn::carry_out() {
    const auto choice = std::exchange(announced_, std::nullopt);
    if (!choice) {
        return;
    }
    const Game& game = match_->game();
    const auto* attack = std::get_if<Attack>(&choice->move);
    if (attack == nullptr) {
        play(*choice);
        return;
    }
    const Player defender = game.owner(attack->to);
    const BattleReport battle = BattleReport::of(play(*choice), game.player(), defender);
    const bool captured = game.phase() == Phase::occupy;
    if (captured) {
        if (const auto occupation = decide()) {
            play(*occupation);
        }
        scene_.marks = {attack->to};
    }
    scene_.prompt = outcome(game, battle, captured, view_->roster());
    scene_.battle = battle;
}

void ComputerTurn::hurry() {
    if (!announced_) {
        announced_ = decide();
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
        const std::string& name = view_->roster()[match_->game().player()].name;
        if (!is_held_up()) {
            return {name + " to play"};
        }
        const auto own = connection_->game().seat;
        const bool has_stand_in = own && !match_->is_here(*own) && own != match_->game().player();
        return {has_stand_in
                    ? fmt::format("{}’s turn; {} plays for you", name, match_->seat(*own).kind())
                    : "Waiting for " + name};
    }
    return scene_;
}

} // namespace coverdisc::risk
