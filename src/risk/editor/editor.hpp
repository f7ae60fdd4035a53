#pragma once

#include "acorn/desktop.hpp"
#include "core/editor_program.hpp"
#include "risk/editor/autosave.hpp"
#include "risk/editor/editor_tools.hpp"
#include "risk/editor/trial.hpp"
#include "storage/save_slots.hpp"

namespace coverdisc::risk::editor {

enum class ExportKind { floppy, zip };

struct PackedMap {
    Bytes bytes;
    std::string ending; ///< Such as ".adf".
    /// Names that had to change, and anything that was left out.
    Findings losses;
};

struct EditorOptions {
    std::string path; ///< The folder that it saves in.
    /// The whole path of the map that it starts from, or its bundled name.
    std::string origin;
    /// When that was last changed, if it has been saved.
    std::optional<Time> modified;
    /// Whether changes are kept until they are saved, in case the window is closed.
    bool autosave = true;
    /// Whether there is no longer a map at some path, so that its unsaved work may be this one's.
    std::function<bool(const std::string&)> has_gone = [](const std::string&) { return false; };
    /// Puts the map's files into a container, with any others that its folder has. It may be called
    /// on another thread, and throws InputError if they do not fit.
    std::function<PackedMap(const Files&, ExportKind)> pack;
    /// For trying a game.
    Options game;
};

/// The map editor: its menu, its dialogue boxes, and saving.
class Editor final : public EditorProgram {
public:
    /// Throws InputError if the original cannot be read.
    Editor(Original original, EditorOptions options);

    Effects step(const Event& event) override;

    Size screen_size() const override { return acorn::screen_size; }
    Image picture() const override;
    PointerShape pointer() const override;
    std::string title() const override;
    std::string state() const override;
    TextWanted text_wanted() const override {
        return desktop_.wants_text() ? TextWanted::field : TextWanted::none;
    }

    bool has_unsaved_work() const override { return document_.is_changed() && !is_discarded_; }
    bool has_saved() const override { return has_saved_; }
    bool is_copy() const override { return is_copy_; }
    const std::string& path() const override { return options_.path; }
    const std::string& origin() const override { return options_.origin; }

private:
    struct Saving {
        bool then_quits = false;
        bool replaces_others_work = false;
    };

    void begin();
    void handle(const Event& event);
    ui::MenuItems menu_items();
    ui::MenuItems window_items();
    ui::Widgets buttons();

    void show_findings();
    const Map* playable_map();
    void try_a_game();
    void test_balance();
    void step_trial(const std::shared_ptr<Trial>& trial, const Event& event);
    void explain_copy();
    void save(Saving how);
    void finish_save(const event::WriteDone& answer, Saving how);
    void ask_to_replace(Saving how);
    void offer_export();
    void export_as(ExportKind kind);
    void look_for_unsaved_work();
    void offer_unsaved_work(const StoredFile& file, bool is_certain);
    void autosave();
    void report_autosave(const SaveSlots::Outcome& outcome);
    void quit();
    void say(const std::string& message);
    void show_error(const std::string& message);

    std::string name_;
    bool is_copy_;
    EditorOptions options_;
    Document document_;
    EditorTools tools_{document_};
    acorn::Desktop desktop_;
    ui::Form toolbar_ = ui::Form::for_the_mouse();
    /// It lives on for as long as it is owed an answer.
    std::shared_ptr<Trial> trial_;

    Effects effects_;
    Requests requests_{effects_};
    SaveSlots autosaves_{autosave_folder(), requests_,
                         [this](const auto& outcome) { report_autosave(outcome); }};
    Version autosaved_;
    bool is_autosave_due_ = false;
    bool is_saving_ = false;
    std::optional<Saving> next_save_;
    bool is_discarded_ = false;
    bool has_saved_ = false;
};

} // namespace coverdisc::risk::editor
