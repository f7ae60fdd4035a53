// The menu, and the dialogue boxes that it opens.

#include "risk/game/save.hpp"
#include "risk/risk_program.hpp"
#include "risk/screens/dialogues/cards_dialogue.hpp"
#include "risk/screens/dialogues/goal_dialogue.hpp"
#include "risk/screens/dialogues/help_pages.hpp"
#include "risk/screens/dialogues/limits_dialogue.hpp"
#include "risk/screens/dialogues/log_dialogue.hpp"
#include "risk/screens/dialogues/new_game_dialogue.hpp"
#include "risk/screens/dialogues/overview_dialogue.hpp"
#include "risk/screens/dialogues/players_dialogue.hpp"
#include "risk/screens/dialogues/results_dialogue.hpp"
#include "risk/screens/dialogues/rules_dialogue.hpp"
#include "risk/screens/dialogues/statistics_dialogue.hpp"
#include "ui/window_items.hpp"

#include <algorithm>
#include <iterator>

namespace coverdisc::risk {

using ui::only_if;

void RiskProgram::say(const std::string& message) {
    desktop_.open<acorn::MessageBox>(application, message);
}

void RiskProgram::show_error(const std::string& message) {
    desktop_.open<acorn::ErrorBox>(application, message);
}

// The game in hand is saved on the way into these two, since either may replace it.
void RiskProgram::ask_who_plays() {
    autosave();
    SetUpChoices choices{preferences_.lineup,
                         options_.rules == Rules{} ? preferences_.rules : options_.rules,
                         preferences_.draws_for_first || options_.draws_for_first};
    if (game_screen_) {
        Lineup lineup = match().record().lineup;
        lineup.seats = match().seats();
        choices = {lineup, match().game().rules(), choices.draws};
    }
    const auto start_and_remember = [this](const SetUpChoices& chosen) {
        preferences_.lineup = chosen.lineup();
        std::ranges::replace_if(preferences_.lineup.seats, &Seat::is_bot, seats::normal);
        preferences_.rules = chosen.rules;
        preferences_.draws_for_first = chosen.draws;
        start(chosen.lineup(), chosen.rules, chosen.draws);
    };
    desktop_.open<NewGameDialogue>(
        std::move(choices), map_.board.size(),
        NewGameDialogue::Requests{
            .start = start_and_remember,
            .change_names =
                [this](SetUpChoices& chosen) { desktop_.open<PlayersDialogue>(chosen); },
            .change_rules =
                [this](Rules rules, const auto& changed) {
                    desktop_.open<RulesDialogue>(rules, changed);
                },
            .saved_games = [this] { ask_which_to_open(); },
            .help = [this](Rules rules) { show_help(rules); },
            .close = only_if(!game_screen_, [this] { effects_.emplace_back(effect::Quit{}); }),
            .extras = extras_});
}

void RiskProgram::ask_which_to_open() {
    autosave();
    save_dialogues_.ask_which_to_open([this](const StoredFile& file) { open(file); });
}

void RiskProgram::show_cards() {
    desktop_.open<CardsDialogue>(map_, match().game(), match().game().player(),
                                 roster()[match().game().player()].name,
                                 [this](const CardSet& set) { game_screen_->human().trade(set); });
}

void RiskProgram::show_goal(Player player) {
    desktop_.open<GoalDialogue>(map_, match().game(), player, roster(),
                                match().humans().size() > 1);
}

void RiskProgram::show_statistics() {
    desktop_.open<StatisticsDialogue>(match());
}

void RiskProgram::show_limits() {
    desktop_.open<LimitsDialogue>(match().game(), game_screen_->human().limits());
}

void RiskProgram::show_results() {
    read_results(
        requests_,
        [this](const std::vector<Result>& results) { desktop_.open<ResultsDialogue>(results); },
        [this](const std::string& fault) { show_error(fault); });
}

void RiskProgram::open_menu(Point corner) {
    desktop_.open_menu_tree(
        application, [this] { return menu_entries(); }, corner);
}

void RiskProgram::show_help(const Rules& rules) {
    desktop_.open<acorn::HelpBook>("How to play !Risk", help_pages(rules));
}

/// The items whose keys work even while a dialogue box is open.
ui::MenuItems RiskProgram::window_items() {
    const auto toggling = [](bool& value) { return [&value] { value = !value; }; };
    ui::MenuItems items = ui::window_items(effects_);
    items.insert(
        items.begin(),
        {{"Patterns", toggling(preferences_.patterns), Key{KeyCode::f8}, preferences_.patterns},
         {"Sound", toggling(preferences_.sound), Key{KeyCode::f9}, preferences_.sound}});
    return items;
}

ui::MenuItems RiskProgram::turn_items() {
    const Game& game = match().game();
    const bool is_human = game_screen_->awaits_human();
    // Someone playing alone may read their goal at any time.
    const std::vector<Player> humans = match().humans();
    const Player reader = humans.size() == 1 ? humans.front() : game.player();
    return {{"Help", [this] { show_help(match().game().rules()); }, Key{KeyCode::f1}},
            {"Goal", only_if(is_human || humans.size() == 1, [=, this] { show_goal(reader); }),
             Key::typing('g')},
            {"Cards",
             only_if(is_human && game.rules().cards != CardScheme::none, [this] { show_cards(); }),
             Key::typing('c')},
            {"Undo", only_if(is_human, game_screen_->human().undo_action()), Key::with_ctrl('z')}};
}

ui::MenuItems RiskProgram::file_items() {
    return {{"New game…", [this] { ask_who_plays(); }, Key::with_ctrl('n')},
            {"Saved games…", [this] { ask_which_to_open(); }, Key::with_ctrl('o')},
            {"Save", [this] { slots_.save(write_save(match())); }, Key::with_ctrl('s')},
            {"Save as…", [this] { save_dialogues_.ask_what_to_save_as(write_save(match())); },
             Key{KeyCode::f3}}};
}

ui::MenuItems RiskProgram::view_items() {
    return {{"Panel", [this] { game_screen_->toggle_panel(); }, Key{KeyCode::f2},
             game_screen_->shows_panel()},
            {"Regions", [this] { game_screen_->view().toggle_regions(); }, Key{KeyCode::f4},
             game_screen_->view().shows_regions()},
            {"Log", [this] { desktop_.open<LogDialogue>(map_, match()); }, Key{KeyCode::f5}},
            {"Statistics", [this] { show_statistics(); }, Key{KeyCode::f6}},
            {"Replay", [this] { game_screen_->toggle_replay(); }, Key{KeyCode::f7},
             game_screen_->is_replaying()}};
}

ui::MenuItems RiskProgram::more_items() {
    MapView& view = game_screen_->view();
    return {{"Attack…", only_if(game_screen_->awaits_human(), [this] { show_limits(); }),
             Key::typing('k')},
            {"Overview",
             [this, &view] { desktop_.open<OverviewDialogue>(view, game_screen_->game()); },
             Key::typing('o')},
            {"Links", [&view] { view.toggle_routes(); }, Key::typing('l'), view.shows_routes()},
            {"Results…", [this] { show_results(); }}};
}

acorn::MenuEntries RiskProgram::menu_entries() {
    acorn::MenuEntries entries = acorn::entries_of(turn_items());
    const auto add_group = [&](const ui::MenuItems& group) {
        entries.back().item.ends_group = true;
        std::ranges::move(acorn::entries_of(group), std::back_inserter(entries));
    };
    add_group(connection_ ? link_items() : file_items());
    if (connection_) {
        entries.push_back({{"Computer plays"}, acorn::submenu_of(seat_entries())});
    }
    add_group(view_items());
    entries.push_back({{"More"}, acorn::submenu_of(acorn::entries_of(more_items()))});
    add_group(window_items());
    for (acorn::MenuEntry& entry : entries) {
        const auto has_its_key = [&](const ui::Widget& extra) {
            const auto* button = std::get_if<ui::Button>(&extra);
            return button != nullptr && button->shortcut == entry.item.shortcut;
        };
        if (std::ranges::any_of(extras_, has_its_key)) {
            entry.item.shortcut.reset();
        }
    }
    return entries;
}

} // namespace coverdisc::risk
