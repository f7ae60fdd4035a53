// What is said as one turn gives way to another, and when someone has won or lost.

#include "risk/game/results.hpp"
#include "risk/risk_program.hpp"
#include "risk/screens/dialogues/cards_dialogue.hpp"
#include "risk/screens/dialogues/hand_over_dialogue.hpp"
#include "risk/screens/dialogues/outcome_dialogue.hpp"
#include "risk/screens/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {

bool RiskProgram::has_company() const {
    return match().humans().size() - finished_.size() > 1;
}

/// Covers the panel, if it would show one person's cards to another.
void RiskProgram::hand_over() {
    const Player next = match().game().player();
    if (match().awaits_human() && has_company() && last_human_ != next &&
        match().game().hand(next).size() > 0) {
        desktop_.open<HandOverDialogue>(roster()[next]);
    }
}

void RiskProgram::note_new_turn(Player last_mover) {
    const Game& game = match().game();
    if (game.round() == 0 || match().is_over()) {
        return;
    }
    if (match().is_here(last_mover)) {
        last_human_ = last_mover;
    }
    if (const Player next = game.player(); match().is_here(next)) {
        game_screen_->report(recent_turns(match(), next));
        hand_over();
    } else if (match().is_here(last_mover)) {
        game_screen_->report(has_company() ? RecentTurns{} : recent_turns(match(), last_mover));
    }
    // It goes on top, since whoever won it is still at the screen.
    const Step& last = match().record().steps.back();
    if (has_company() && match().is_here(last_mover) && last.card) {
        desktop_.open<CardWonDialogue>(map_, DrawnCard{*last.card, last.territory},
                                       roster()[last_mover].name);
    }
}

void RiskProgram::note_outcomes() {
    const Game& game = match().game();
    const std::vector<Player> humans = match().humans();
    std::vector<Player> just_finished;
    for (const Player human : humans) {
        const bool is_out =
            game.round() > 0 && !game.is_in_play(human) && game.phase() != Phase::occupy;
        if ((is_out || match().is_over()) && finished_.insert(human).second) {
            just_finished.push_back(human);
        }
    }
    record_results(just_finished);

    const ui::Action replay = [this] { game_screen_->toggle_replay(); };
    const ui::Action new_game = ui::only_if(!connection_, [this] { ask_who_plays(); });
    if (const auto winner = game.winner(); winner && !std::exchange(has_announced_winner_, true)) {
        OutcomeDialogue::Outcome outcome{"Defeat", story_of_victory(game, *winner, roster())};
        if (humans.empty() || std::ranges::count(humans, *winner) > 0) {
            outcome.title = "Victory for " + roster()[*winner].name;
            outcome.colour = roster()[*winner].colour;
        }
        desktop_.open<OutcomeDialogue>(std::move(outcome), replay, new_game);
    } else if (!just_finished.empty() && finished_.size() == humans.size() &&
               !game.is_passive(just_finished.back())) {
        const std::string story =
            fmt::format("{} has been wiped out, in round {}. The others play on.",
                        roster()[just_finished.back()].full_name, game.round());
        desktop_.open<OutcomeDialogue>(OutcomeDialogue::Outcome{"Defeat", story}, replay, new_game);
    }
}

void RiskProgram::record_results(const std::vector<Player>& players) {
    if (players.empty() || !options_.autosave) {
        return;
    }
    const std::string game = connection_ ? connection_->game().link.id
                                         : fmt::format("{} {}", map_.name, match().record().seed);
    std::vector<Result> results;
    results.reserve(players.size());
    for (const Player p : players) {
        results.push_back({game, roster()[p].full_name, match().game().winner() == p});
    }
    add_results(requests_, results, [this](const std::string& fault) {
        show_error("The result is not recorded. " + fault);
    });
}

} // namespace coverdisc::risk
