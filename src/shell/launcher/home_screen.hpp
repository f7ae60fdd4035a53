#pragma once

#include "acorn/desktop.hpp"
#include "risk/preferences.hpp"
#include "shell/launcher/exports.hpp"
#include "shell/launcher/opener.hpp"
#include "shell/launcher/program.hpp"
#include "shell/launcher/workspace.hpp"
#include "storage/settings_keeper.hpp"

#include <map>

namespace coverdisc::shell::launcher {

/// The launcher while no other program is running. Each group of its private functions has a file.
class HomeScreen final : public Program {
public:
    explicit HomeScreen(Options options);

    Effects step(const Event& event) override;
    Size screen_size() const override { return acorn::mode_15.size(); }
    Image picture() const override;
    PointerShape pointer() const override;
    std::string title() const override { return "coverdisc"; }
    std::string state() const override;
    TextWanted text_wanted() const override {
        return desktop_.wants_text() ? TextWanted::field : TextWanted::none;
    }

    LinkFields link() const override;

    /// The program that the last step has started, if any.
    std::optional<StartedProgram> take_started() { return std::exchange(started_, std::nullopt); }
    /// Whether the last step has opened something that was dropped, which should now be seen.
    bool take_wish_to_be_seen() { return std::exchange(wishes_to_be_seen_, false); }
    /// Reads the settings and the saves again, which the program may have changed.
    Effects take_over_from(const StartedProgram& closed);
    /// Saves any change that the running program has made to the settings.
    Effects catch_up() { return settings_ != applied_ ? settle() : Effects{}; }
    void show_error(const std::string& message);
    Effects toggle_full_screen();
    bool shows_alert() const { return !alert_.empty(); }
    /// Whether the hourglass is showing.
    bool is_working() const { return !jobs_.empty(); }

private:
    /// Works outside any step, and gives what is then to be done in one.
    using Job = std::function<ui::Action(const Access&)>;
    using OpeningJob = std::function<OpenResult(const Opener&)>;

    // home_screen.cpp
    void handle_input(Event event);
    void watch_for_long_press(const Event& event);
    bool asks_for_menu(const Event& event) const;
    void take_answer(const Event& answer);
    /// With `on_ok`, it is a question.
    void say(const std::string& message, ui::Action on_ok = {});
    void switch_full_screen();
    void apply_settings();
    void search_for_games();
    std::vector<Recent> known_games() const;
    /// Brings everything into line with the settings, and gives up the effects.
    Effects settle();

    // home_screen_items.cpp
    void show_programs();
    void show_games();
    void show_recent();
    void show_bar();
    void mount(Item drive);

    // home_screen_menus.cpp
    void open_menu(Point corner, bool is_about_window);
    acorn::MenuEntries main_menu();
    acorn::MenuEntries window_menu();
    acorn::MenuEntry selection_entry();
    acorn::MenuEntries save_entries(const Items& items, const DirectoryPointer& directory);
    /// Those whose keys work even while a dialogue box is open.
    ui::MenuItems window_items();
    void show_help();
    void show_settings();
    void ask_for_password();
    void ask_for_new(Kind kind);

    // home_screen_opening.cpp
    int begin_job(std::string what);
    /// `what` is shown meanwhile, and keeps the same job from being started twice.
    void run_job(const std::string& what, Job job);
    void attempt(const ui::Action& work);
    void complain(const Finding& fault);
    /// A listing takes the place of `replaced`.
    void open_with(const std::string& what, OpeningJob job, const Workspace::Filer& replaced = {});
    Opener next_opener();
    void carry_out(OpenResult result, IconWindow* replaced = nullptr);
    void open_item(const Item& item, bool replaces_window);
    void open_parent(const IconWindow& child);
    void open_link();
    void open_pasted(const std::string& text);
    void open_dropped(const std::string& name, std::function<Place(const Access&)> locate);
    void open_path(const std::string& path);
    void browse_from(const std::string& folder);
    void read_again(const Workspace::Filer& filer);
    void resume(const GameInProgress& game);
    void note_saved_game(const std::string& path);

    // home_screen_saving.cpp
    void save(const Export& wanted, const std::string& name, std::optional<Point> dropped_at);
    void copy_to(Point dropped_at);
    Workspace::Filer writable_filer_at(Point at);
    void keep(ImportedSave save);
    void use_fonts(std::function<Place(const Access&)> locate);
    void offer_fonts(const FontOffer& offer);
    void load_fonts();

    Options options_;
    StartOptions start_options_;
    Effects effects_;
    Requests requests_{effects_};
    ui::Clock clock_{effects_};
    Settings settings_;
    /// As they were when they last took effect.
    Settings applied_;
    /// For the sound, which is one of !Risk's settings.
    risk::Preferences preferences_;
    SettingsKeeper<Settings> settings_keeper_;
    SettingsKeeper<risk::Preferences> preferences_keeper_;

    std::vector<Recent> bundled_;
    std::vector<GameInProgress> games_;
    Items drives_;
    bool needs_search_ = true;
    bool is_searching_ = false;
    bool has_told_of_unreadable_saves_ = false;
    /// While true, opening a file takes its fonts.
    bool is_picking_fonts_ = false;
    ui::Action after_loading_fonts_;

    Workspace windows_;
    acorn::Desktop desktop_{acorn::mode_15};
    std::string alert_;
    ui::Timer long_press_{clock_};
    Point pressed_at_;
    /// The button that has opened a menu must choose nothing when it is let go.
    bool ignores_release_ = false;

    /// What each is doing. One that has been taken out is abandoned.
    std::map<int, std::string> jobs_;
    int last_job_ = 0;
    std::optional<StartedProgram> started_;
    bool wishes_to_be_seen_ = false;
};

} // namespace coverdisc::shell::launcher
