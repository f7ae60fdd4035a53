#include "risk/program.hpp"

#include "acorn/desktop.hpp"
#include "core/overloaded.hpp"
#include "core/settings_keeper.hpp"
#include "risk/preferences.hpp"
#include "risk/save.hpp"
#include "risk/screens/cards_dialogue.hpp"
#include "risk/screens/compere.hpp"
#include "risk/screens/filing.hpp"
#include "risk/screens/goal_dialogue.hpp"
#include "risk/screens/help_pages.hpp"
#include "risk/screens/log_dialogue.hpp"
#include "risk/screens/new_game_dialogue.hpp"
#include "risk/screens/rules_dialogue.hpp"
#include "risk/screens/state_json.hpp"
#include "risk/screens/statistics_dialogue.hpp"
#include "risk/screens/victory_dialogue.hpp"
#include "risk/screens/wording.hpp"
#include "ui/window_items.hpp"

#include <set>
#include <tuple>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr const char* application = "!Risk";
constexpr Point above_menu_button{acorn::screen_size.width, 5};

using ui::only_if;

/// Everything around a game: choosing one, the menu, the dialogue boxes and saving.
class RiskProgram final : public Program {
public:
    RiskProgram(Map map, Options options) : map_(std::move(map)), options_(std::move(options)) {
        if (options_.resume) {
            resumed_ = options_.resume(map_);
        }
    }

    Effects step(const Event& event) override {
        std::visit(Overloaded{
                       [&](const event::Started&) { begin(); },
                       [&](const event::Closing&) { autosave(); },
                       [&](const event::Stored& answer) { report(answer); },
                       [&](const event::Fetched& answer) { filing_.hear(answer); },
                       [&](const event::Recalled& answer) { settings_.hear(answer); },
                       [&](const event::BotAnswered& answer) { compere_.hear(answer, *table_); },
                       [&](const auto&) { handle(event); },
                   },
                   event);
        if (table_) {
            follow_game(std::holds_alternative<event::Woken>(event));
        } else if (!desktop_.is_busy()) {
            ask_who_plays();
        }
        if (auto request = settings_.request_to_remember()) {
            effects_.emplace_back(std::move(*request));
        }
        return std::exchange(effects_, {});
    }

    Image picture() const override {
        acorn::Screen screen{options_.font};
        acorn::Painter painter{screen};
        if (table_) {
            table_->draw(painter);
        } else {
            MapView{map_, panel::above}.draw(painter);
        }
        desktop_.draw(painter);
        return screen.picture();
    }

    Size screen_size() const override { return acorn::screen_size; }
    PointerShape pointer() const override { return acorn::arrow_pointer(); }
    std::string title() const override { return std::string{application} + ": " + map_.name; }

    std::string state() const override {
        return table_ ? state_json(*table_) : state_json(MapView{map_, panel::above}.origin());
    }

private:
    /// Changes whenever a turn ends.
    using Turn = std::tuple<int, Player, bool>;

    const Match& match() const { return table_->match(); }
    void say(const std::string& message) { desktop_.open<acorn::MessageBox>(application, message); }

    void begin() {
        effects_.emplace_back(settings_.request_to_recall());
        if (resumed_) {
            take_up(*std::exchange(resumed_, std::nullopt));
        } else if (!options_.seats.empty()) {
            start(options_.seats, options_.rules);
        }
    }

    void handle(const Event& event) {
        if (!table_ && shortcut_in(event) == Key{KeyCode::f1}) {
            // There is no menu yet, but there is a Help button.
            desktop_.handle(event::KeyPressed{Key::typing('h')});
        } else if (desktop_.is_busy()) {
            const auto action = ui::match_shortcut(window_items(), event);
            action ? (*action)() : desktop_.handle(event);
        } else if (const auto action = ui::match_shortcut(menu_items(), event)) {
            (*action)();
        } else if (const auto corner = acorn::menu_request(event, above_menu_button)) {
            open_menu(*corner);
        } else {
            table_->handle(event);
        }
    }

    /// Saves after a turn, says what must be said, and keeps the computer players going.
    void follow_game(bool was_woken) {
        table_->view().set_patterns(preferences_.patterns);
        table_->refresh();
        const Game& game = match().game();
        if (std::exchange(turn_, current_turn()) != current_turn()) {
            autosave();
        }
        if (const auto winner = game.winner();
            winner && !std::exchange(has_announced_winner_, true)) {
            desktop_.open<VictoryDialogue>(
                *winner, story_of_victory(game, *winner), [this] { table_->toggle_replay(); },
                [this] { ask_who_plays(); });
        }
        if (game.rules().goal == Goal::missions && table_->awaits_human() && !desktop_.is_busy() &&
            briefed_.insert(game.player()).second) {
            show_goal(game.player());
        }
        compere_.keep_time(desktop_.is_busy() ? std::nullopt : table_->frames_to_next_beat(),
                           was_woken);
        compere_.play_sounds(*table_, preferences_.sound);
        compere_.ask_any_bot(*table_);
    }

    Turn current_turn() const {
        return {match().game().round(), match().game().player(), match().is_over()};
    }

    void sit_down(Match new_match, const StoredFile& file) {
        desktop_.close_all();
        filing_.slots().begin_another_game(file);
        compere_.begin(new_match);
        table_ = std::make_unique<Table>(
            map_, std::move(new_match), preferences_.pace,
            Table::Requests{.menu = [this] { open_menu(above_menu_button); },
                            .cards = [this] { show_cards(); },
                            .statistics = [this] { show_statistics(); },
                            .new_game = [this] { ask_who_plays(); }});
        turn_ = current_turn();
        has_announced_winner_ = false;
        briefed_.clear();
    }

    void start(const Seats& seats, Rules rules) {
        sit_down({map_.board, seats, options_.seed++, rules}, {});
    }

    void open(const StoredFile& file) {
        try {
            take_up({file, read_save(map_.board, file)});
        } catch (const InputError& error) {
            say(error.what());
        }
    }

    void take_up(Opened<Match> saved) {
        const std::vector<Player> absent = saved.game.replace_bots_not_among(options_.seats);
        sit_down(std::move(saved.game), saved.file);
        if (!absent.empty() && !match().is_over()) {
            say(news_of_stand_ins(absent));
        }
    }

    void autosave() {
        if (table_ && options_.autosave) {
            filing_.autosave(match());
        }
    }

    void report(const event::Stored& answer) {
        if (const auto news = filing_.slots().note(answer); news && news->is_failure) {
            say(news->message);
        } else if (news && news->has_moved) {
            say(news->message + '.');
        } else if (news) {
            table_->notify(news->message);
        }
    }

    // The game in hand is saved on the way into these two, since either may replace it.
    void ask_who_plays() {
        autosave();
        const Seats usual{seats::human, seats::easy, seats::normal, seats::normal};
        desktop_.open<NewGameDialogue>(
            table_ ? match().seats() : usual, table_ ? match().game().rules() : options_.rules,
            map_.board.size(),
            NewGameDialogue::Requests{
                .start = [this](const Seats& seats, Rules rules) { start(seats, rules); },
                .change_rules =
                    [this](Rules rules, const auto& changed) {
                        desktop_.open<RulesDialogue>(rules, changed);
                    },
                .saved_games = [this] { ask_which_to_open(); },
                .help = [this](Rules rules) { show_help(rules); },
                .close = only_if(!table_, [this] { effects_.emplace_back(effect::Quit{}); })});
    }

    void ask_which_to_open() {
        autosave();
        filing_.ask_which_to_open(map_.board, [this](const StoredFile& file) { open(file); });
    }

    void show_cards() {
        desktop_.open<CardsDialogue>(match().game(), match().game().player(),
                                     [this](const CardSet& set) { table_->human().trade(set); });
    }

    void show_goal(Player player) {
        desktop_.open<GoalDialogue>(map_, match().game(), player, match().humans().size() > 1);
    }

    void show_statistics() { desktop_.open<StatisticsDialogue>(match()); }

    void open_menu(Point corner) { desktop_.open_menu(application, menu_items(), corner); }

    void show_help(const Rules& rules) {
        desktop_.open<acorn::HelpBook>("How to play !Risk", help_pages(rules));
    }

    /// The items whose keys work even while a dialogue box is open.
    ui::MenuItems window_items() {
        const auto toggling = [](bool& value) { return [&value] { value = !value; }; };
        ui::MenuItems items = ui::window_items(effects_);
        items.insert(
            items.begin(),
            {{"Patterns", toggling(preferences_.patterns), Key{KeyCode::f8}, preferences_.patterns},
             {"Sound", toggling(preferences_.sound), Key{KeyCode::f9}, preferences_.sound}});
        return items;
    }

    ui::MenuItems turn_items() {
        const Game& game = match().game();
        const bool is_human = table_->awaits_human();
        // Someone playing alone may read their goal at any time.
        const std::vector<Player> humans = match().humans();
        const Player reader = humans.size() == 1 ? humans.front() : game.player();
        return {
            {"Help", [this] { show_help(match().game().rules()); }, Key{KeyCode::f1}},
            {"Goal", only_if(is_human || humans.size() == 1, [=, this] { show_goal(reader); }),
             Key::typing('g')},
            {"Cards",
             only_if(is_human && game.rules().cards != CardScheme::none, [this] { show_cards(); }),
             Key::typing('c')},
            {"Undo", only_if(is_human, table_->human().undo_action()), Key::with_ctrl('z')}};
    }

    ui::MenuItems file_items() {
        return {{"New game…", [this] { ask_who_plays(); }, Key::with_ctrl('n')},
                {"Saved games…", [this] { ask_which_to_open(); }, Key::with_ctrl('o')},
                {"Save", [this] { filing_.save(match()); }, Key::with_ctrl('s')},
                {"Save as…", [this] { filing_.ask_what_to_save_as(match()); }, Key{KeyCode::f3}}};
    }

    ui::MenuItems view_items() {
        return {
            {"Panel", [this] { table_->toggle_panel(); }, Key{KeyCode::f2}, table_->shows_panel()},
            {"Regions", [this] { table_->view().toggle_regions(); }, Key{KeyCode::f4},
             table_->view().shows_regions()},
            {"Log", [this] { desktop_.open<LogDialogue>(map_, match()); }, Key{KeyCode::f5}},
            {"Statistics", [this] { show_statistics(); }, Key{KeyCode::f6}},
            {"Replay", [this] { table_->toggle_replay(); }, Key{KeyCode::f7},
             table_->is_replaying()}};
    }

    ui::MenuItems menu_items() {
        ui::MenuItems items = turn_items();
        for (const ui::MenuItems& group : {file_items(), view_items(), window_items()}) {
            items.back().ends_group = true;
            items.insert(items.end(), group.begin(), group.end());
        }
        return items;
    }

    Map map_;
    Options options_;
    Preferences preferences_;
    SettingsKeeper<Preferences> settings_{preferences_,
                                          [this](const std::string& news) { say(news); }};
    std::optional<Opened<Match>> resumed_; ///< Until the program starts.

    Effects effects_;
    std::unique_ptr<Table> table_; ///< Without one, a dialogue box is always open.
    acorn::Desktop desktop_;
    Filing filing_{shelf_for(map_), desktop_, effects_};
    Compere compere_{effects_};

    Turn turn_;
    bool has_announced_winner_ = false;
    std::set<Player> briefed_; ///< Those who have been shown their mission.
};

} // namespace

Shelf shelf_for(const Map& map) {
    return {Preferences::program, map.name};
}

std::unique_ptr<Program> make_program(Map map, Options options) {
    return std::make_unique<RiskProgram>(std::move(map), std::move(options));
}

} // namespace coverdisc::risk
