#pragma once

#include "acorn/desktop.hpp"
#include "risk/preferences.hpp"
#include "risk/program.hpp"
#include "risk/screens/dialogues/save_dialogues.hpp"
#include "risk/screens/turns/turn_pacer.hpp"
#include "storage/settings_keeper.hpp"

#include <set>
#include <tuple>

namespace coverdisc::risk {

/// Everything around a game: choosing one, the menu, the dialogue boxes and saving.
class RiskProgram final : public Program {
public:
    /// `extras` lie over the map, and under the menu and the dialogue boxes. The menu gives up
    /// any key that one of them has.
    RiskProgram(Map map, Options options, ui::Widgets extras = {});

    Effects step(const Event& event) override;

    Size screen_size() const override { return acorn::screen_size; }
    Image picture() const override;
    PointerShape pointer() const override { return acorn::arrow_pointer(); }
    std::string title() const override { return std::string{application} + ": " + map_.name; }
    std::string state() const override;
    TextWanted text_wanted() const override {
        return desktop_.wants_text() ? TextWanted::field : TextWanted::none;
    }
    LinkFields link() const override;

private:
    static constexpr const char* application = "!Risk";
    static constexpr Point above_menu_button{acorn::screen_size.width, 5};

    /// Changes whenever a turn ends.
    using Turn = std::tuple<int, Player, bool>;

    const Match& match() const { return game_screen_->match(); }
    const Roster& roster() const { return game_screen_->view().roster(); }
    Connection* connection() { return connection_ ? &*connection_ : nullptr; }
    Turn current_turn() const;

    void begin();
    void handle(const Event& event);
    void follow_game(bool was_woken);
    void begin_game(Match new_match, const StoredFile& file);
    void start(const Lineup& lineup, Rules rules, bool draws_for_first);
    void open(const StoredFile& file);
    void resume(Opened<Match> saved);
    void autosave();
    void report(const SaveSlots::Outcome& outcome);

    bool has_company() const;
    void hand_over();
    void note_new_turn(Player last_mover);
    void note_outcomes();
    void record_results(const std::vector<Player>& players);

    void follow_connection();
    ui::MenuItems link_items();
    acorn::MenuEntries seat_entries();

    void open_menu(Point corner);
    acorn::MenuEntries menu_entries();
    ui::MenuItems more_items();
    ui::MenuItems turn_items();
    ui::MenuItems file_items();
    ui::MenuItems view_items();
    ui::MenuItems window_items();

    void say(const std::string& message);
    void show_error(const std::string& message);
    void ask_who_plays();
    void ask_which_to_open();
    void show_cards();
    void show_goal(Player player);
    void show_limits();
    void show_statistics();
    void show_results();
    void show_help(const Rules& rules);

    Map map_;
    Options options_;
    ui::Widgets extras_;
    Effects effects_;
    Requests requests_{effects_};
    Preferences preferences_;
    SettingsKeeper<Preferences> settings_{preferences_, requests_,
                                          [this](const std::string& news) { show_error(news); }};
    std::optional<Opened<Match>> resumed_; ///< Until the program starts.

    std::optional<Connection> connection_;
    int last_message_shown_ = 0;
    std::unique_ptr<GameScreen> game_screen_; ///< Without one, a dialogue box is always open.
    acorn::Desktop desktop_;
    SaveSlots slots_{save_folder_for(map_), requests_,
                     [this](const auto& outcome) { report(outcome); }};
    SaveDialogues save_dialogues_{map_.board, slots_, desktop_};
    TurnPacer pacer_{effects_};

    Turn turn_;
    bool has_had_input_ = false;
    bool has_announced_winner_ = false;
    std::set<Player> finished_; ///< The people here whose result is known.
    Player last_human_ = nobody;
    std::set<Player> briefed_; ///< Those who have been shown their mission.
};

} // namespace coverdisc::risk
