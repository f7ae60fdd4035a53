#pragma once

#include "acorn/desktop.hpp"
#include "risk/editor/trial.hpp"
#include "risk/editor/workbench.hpp"

namespace coverdisc::risk::editor {

struct Setting {
    std::string path; ///< The folder that it saves in.
    /// Where changes are kept until they are saved, in case the window is closed. Empty for
    /// nowhere.
    std::string refuge;
    /// What was found there.
    std::optional<Map> unsaved;
    /// The map's own files are newer than that.
    bool is_unsaved_outdated = false;
    /// For trying a game.
    Options game;
};

/// The map editor: its menu, its dialogue boxes, and saving.
class Editor final : public Program {
public:
    /// Throws InputError if the original cannot be read.
    Editor(Original original, Setting setting);

    Effects step(const Event& event) override;

    Size screen_size() const override { return acorn::screen_size; }
    Image picture() const override;
    PointerShape pointer() const override;
    std::string title() const override;
    std::string state() const override;

    /// Whether there are changes that the user has neither saved nor chosen to discard.
    bool has_unsaved_work() const { return document_.is_changed() && !is_discarded_; }
    bool has_saved() const { return has_saved_; }

private:
    enum class Purpose { save, save_and_quit, shelter };

    void begin();
    void handle(const Event& event);
    ui::MenuItems menu_items();
    ui::MenuItems window_items();
    ui::Widgets buttons();

    void show_findings();
    void try_a_game();
    void save(Purpose purpose);
    void ask_to_replace();
    void offer_unsaved_work();
    void shelter();
    void report(const event::FolderWritten& answer);
    void quit();
    void say(std::string message);

    std::string name_;
    bool is_copy_;
    Setting setting_;
    Document document_;
    Workbench bench_{document_};
    acorn::Desktop desktop_;
    ui::Form toolbar_ = ui::Form::for_the_mouse();
    std::optional<Trial> trial_;

    Purpose writing_ = Purpose::save;
    Version sheltered_;
    bool is_waiting_to_shelter_ = false;
    bool is_discarded_ = false;
    bool has_saved_ = false;
    Effects effects_;
};

} // namespace coverdisc::risk::editor
