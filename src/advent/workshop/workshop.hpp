#pragma once

#include "advent/program.hpp"
#include "advent/workshop/grid_window.hpp"
#include "advent/workshop/list_window.hpp"
#include "advent/workshop/program.hpp"
#include "advent/workshop/prose_window.hpp"
#include "mac/desktop.hpp"
#include "ui/export_form.hpp"

namespace coverdisc::advent::workshop {

/// The workshop's desktop. Its windows and menus are in workshop_menus.cpp, and its saving in
/// workshop_saving.cpp.
class Workshop final : public EditorProgram {
public:
    explicit Workshop(Options options);

    Effects step(const Event& event) override;

    Size screen_size() const override { return mac::screen_size; }
    Image picture() const override { return trial_ ? trial_->game->picture() : desktop_.picture(); }
    PointerShape pointer() const override {
        return trial_ ? trial_->game->pointer() : desktop_.pointer();
    }
    std::string title() const override { return "Workshop: " + name_; }
    std::string state() const override;
    TextWanted text_wanted() const override;

    bool has_unsaved_work() const override { return is_changed() && !is_discarded_; }
    bool has_saved() const override { return has_saved_; }
    bool is_copy() const override { return options_.is_copy; }
    const std::string& path() const override { return options_.path; }
    const std::string& origin() const override { return options_.origin; }

private:
    /// It lives on for as long as it is owed an answer.
    struct Trial {
        Adventure adventure;
        std::unique_ptr<Player> game;
    };
    struct Saving {
        bool then_quits = false;
        bool replaces_others_work = false;
    };

    bool is_changed() const { return editing_.draft.version() != saved_; }

    void handle(const Event& event);
    void keep_up();
    void start_review();
    void try_it(Coordinates from);
    void start_trial(Review reviewed, Coordinates from);
    void step_trial(const std::shared_ptr<Trial>& trial, const Event& event);
    void end_trial();

    void make_windows();
    std::vector<ui::Button> room_buttons();
    ui::Action showing(const std::shared_ptr<mac::Window>& window);
    ui::Action showing_list(const std::shared_ptr<ListWindow>& list);
    std::vector<mac::PullDown> menus();
    ui::MenuItems file_menu();
    ui::MenuItems edit_menu();
    ui::MenuItems room_menu();
    void start_from_dungeon();

    void save(Saving how);
    void write(StoredAdventure next, Draft::Version version, Saving how);
    void finish_save(const event::WriteDone& answer, Saving how);
    void export_as(ExportKind kind, const std::string& name);
    void look_for_unsaved_work();
    void offer_unsaved_work(const StoredFile& file);
    void explain_copy();
    void autosave();
    void quit();
    void complain(const std::string& message) { desktop_.alert(mac::Alert::Kind::stop, message); }

    Options options_;
    std::string name_;
    Editing editing_;

    Effects effects_;
    Requests requests_{effects_};
    ui::Clock clock_{effects_};
    mac::Desktop desktop_;
    std::shared_ptr<GridWindow> grid_;
    std::shared_ptr<ProseWindow> room_;
    std::shared_ptr<ProseWindow> introduction_;
    std::shared_ptr<ProseWindow> extras_;
    std::shared_ptr<ListWindow> monsters_ = make_monster_list(editing_);
    std::shared_ptr<ListWindow> treasures_ = make_treasure_list(editing_);
    std::shared_ptr<ListWindow> objects_ = make_object_list(editing_);
    std::shared_ptr<ListWindow> report_ = make_report(editing_);

    Draft::Version reviewed_ = -1;
    bool is_reviewing_ = false;
    ui::Timer review_timer_{clock_};
    std::shared_ptr<Trial> trial_;
    /// The last trial, which goes on if the next starts where it stopped.
    std::shared_ptr<Trial> paused_;

    Draft::Version saved_;
    Draft::Version autosaved_;
    bool is_saving_ = false;
    std::optional<Saving> next_save_;
    bool is_discarded_ = false;
    bool has_saved_ = false;
    ui::Timer autosave_timer_{clock_};
    SaveSlots autosaves_;
    ExportFolder export_folder_;
    ui::ExportForm export_form_;
};

} // namespace coverdisc::advent::workshop
