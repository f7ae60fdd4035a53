// How a game is begun, followed and saved. The menu and what it opens are in program_menu.cpp, what
// is said between turns in program_turns.cpp, and the rest of a linked game in program_link.cpp.

#include "risk/program.hpp"

#include "core/overloaded.hpp"
#include "risk/game/save.hpp"
#include "risk/risk_program.hpp"
#include "risk/screens/state_json.hpp"
#include "risk/screens/wording.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {

RiskProgram::RiskProgram(Map map, Options options, ui::Widgets extras)
    : map_(std::move(map)), options_(std::move(options)), extras_(std::move(extras)) {
    if (options_.resume) {
        resumed_ = options_.resume(map_);
    }
    if (options_.remote) {
        connection_.emplace(*options_.remote, requests_);
    }
}

Effects RiskProgram::step(const Event& event) {
    const bool was_reading = settings_.is_reading();
    has_had_input_ =
        has_had_input_ || shortcut_in(event) || std::holds_alternative<event::ButtonDown>(event);
    std::visit(Overloaded{
                   [&](const event::Started&) { begin(); },
                   [&](const event::Closing&) { autosave(); },
                   [&](const event::Checkpoint&) { autosave(); },
                   [&](const event::BotAnswered& answer) { pacer_.hear(answer, *game_screen_); },
                   [&](const auto&) {
                       if (id_answered_by(event)) {
                           requests_.take_answer(event);
                       } else {
                           handle(event);
                       }
                   },
               },
               event);
    if (connection_) {
        if (std::holds_alternative<event::Closing>(event)) {
            connection_->close();
        }
        follow_connection();
    }
    if (game_screen_) {
        follow_game(std::holds_alternative<event::Woken>(event));
    } else if (was_reading && !settings_.is_reading() && !has_had_input_) {
        // The set-up that is remembered has come.
        desktop_.close_all();
        ask_who_plays();
    } else if (!desktop_.is_busy()) {
        ask_who_plays();
    }
    settings_.keep_in_step();
    return std::exchange(effects_, {});
}

Image RiskProgram::picture() const {
    acorn::Screen screen{options_.font};
    acorn::Painter painter{screen};
    if (game_screen_) {
        game_screen_->draw(painter);
    } else {
        MapView{map_, panel::above}.draw(painter);
    }
    desktop_.draw(painter);
    return screen.picture();
}

std::string RiskProgram::state() const {
    JsonObject state = game_screen_ ? state_of(*game_screen_, connection_ ? &*connection_ : nullptr)
                                    : state_of(MapView{map_, panel::above}.origin());
    if (const auto box = desktop_.dialogue_title()) {
        state["dialogue"] = *box;
    }
    return state.text();
}

LinkFields RiskProgram::link() const {
    if (connection_) {
        // A seat's own link would give the seat away.
        return {{"game", connection_->game().link.id}, {"token", connection_->game().watch_token}};
    }
    if (!game_screen_) {
        return {};
    }
    Seats players = match().seats();
    std::ranges::replace_if(players, &Seat::is_bot, seats::normal);
    return {{"players", list_of(players)},
            {"rules", name_of(match().game().rules())},
            {"seed", std::to_string(match().record().seed)}};
}

void RiskProgram::begin() {
    if (connection_) {
        begin_game(connection_->make_match(map_.board), {});
    } else if (resumed_) {
        resume(*std::exchange(resumed_, std::nullopt));
    } else if (!options_.seats.empty()) {
        start(options_.seats, options_.rules, options_.draws_for_first);
    }
}

void RiskProgram::handle(const Event& event) {
    if (!game_screen_ && !desktop_.wants_text() && shortcut_in(event) == Key{KeyCode::f1}) {
        // There is no menu yet, but there is a Help button.
        desktop_.handle(event::KeyPressed{Key::typing('h')});
    } else if (desktop_.is_busy()) {
        if (const auto action = ui::match_shortcut(window_items(), event)) {
            (*action)();
        } else {
            desktop_.handle(event);
        }
    } else if (desktop_.press_shortcut(menu_entries(), event)) {
        return;
    } else if (const auto corner = acorn::menu_request(event, above_menu_button)) {
        open_menu(*corner);
    } else {
        game_screen_->handle(event);
    }
}

/// Saves after a turn, says what must be said, and keeps the computer players going.
void RiskProgram::follow_game(bool was_woken) {
    game_screen_->view().set_patterns(preferences_.patterns);
    game_screen_->refresh();
    const Game& game = match().game();
    if (const Turn last = std::exchange(turn_, current_turn()); last != turn_) {
        autosave();
        note_new_turn(std::get<1>(last));
    }
    note_outcomes();
    if (game.rules().goal == Goal::missions && game_screen_->awaits_human() &&
        !desktop_.is_busy() && briefed_.insert(game.player()).second) {
        show_goal(game.player());
    }
    pacer_.keep_time(desktop_.is_busy() ? std::nullopt : game_screen_->frames_to_next_step(),
                     was_woken);
    pacer_.play_sounds(*game_screen_, preferences_.sound);
    pacer_.ask_any_bot(*game_screen_);
}

RiskProgram::Turn RiskProgram::current_turn() const {
    return {match().game().round(), match().game().player(), match().is_over()};
}

void RiskProgram::begin_game(Match new_match, const StoredFile& file) {
    desktop_.close_all();
    slots_.begin_another_game(file);
    pacer_.begin(new_match);
    game_screen_ = std::make_unique<GameScreen>(
        map_, std::move(new_match), preferences_.pace,
        GameScreen::Requests{.menu = [this] { open_menu(above_menu_button); },
                             .cards = [this] { show_cards(); },
                             .statistics = [this] { show_statistics(); },
                             .new_game = ui::only_if(!connection_, [this] { ask_who_plays(); }),
                             .attack_limits = [this] { show_limits(); },
                             .extras = extras_},
        connection());
    turn_ = current_turn();
    has_announced_winner_ = false;
    last_human_ = nobody;
    briefed_.clear();
    finished_.clear();
    for (const Player human : match().humans()) {
        if (match().game().round() > 0 && !match().game().is_in_play(human)) {
            finished_.insert(human);
        }
    }
}

void RiskProgram::start(const Lineup& lineup, Rules rules, bool draws_for_first) {
    const std::uint64_t seed = options_.seed++;
    begin_game(
        {map_.board, draws_for_first ? lineup.after_draw(Random{~seed}) : lineup, seed, rules}, {});
    if (draws_for_first) {
        game_screen_->notify(roster().front().name + " has won the draw");
    }
}

void RiskProgram::open(const StoredFile& file) {
    try {
        resume({file, read_save(map_.board, file)});
    } catch (const InputError& error) {
        show_error(file.error.value_or(error.what()));
    }
}

void RiskProgram::resume(Opened<Match> saved) {
    const std::vector<Player> absent = saved.game.replace_bots_not_among(options_.seats);
    begin_game(std::move(saved.game), saved.file);
    hand_over();
    if (!absent.empty() && !match().is_over()) {
        say(news_of_stand_ins(absent, roster()));
    }
}

void RiskProgram::autosave() {
    if (game_screen_ && options_.autosave && !connection_) {
        slots_.autosave(write_save(match()));
    }
}

void RiskProgram::report(const SaveSlots::Outcome& outcome) {
    switch (outcome.kind) {
    case SaveSlots::Outcome::Kind::saved:
        return game_screen_->notify(outcome.message());
    case SaveSlots::Outcome::Kind::moved:
        return say(outcome.message() + '.');
    case SaveSlots::Outcome::Kind::failed:
        return show_error(outcome.message());
    }
}

SaveFolder save_folder_for(const Map& map) {
    return {Preferences::program, map.name};
}

std::unique_ptr<Program> make_program(Map map, Options options) {
    return std::make_unique<RiskProgram>(std::move(map), std::move(options));
}

} // namespace coverdisc::risk
