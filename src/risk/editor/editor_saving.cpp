// How the editor saves, and sees that nothing is lost.
#include "risk/editor/editor.hpp"

#include "risk/editor/dialogues.hpp"
#include "risk/making/map_files.hpp"

#include <utility>

namespace coverdisc::risk::editor {

void Editor::save(Purpose purpose) {
    writing_ = purpose;
    effects_.emplace_back(
        effect::WriteFolder{setting_.path, document_.files_to_save(), document_.files_expected()});
}

void Editor::ask_to_replace() {
    const auto replace = [this, purpose = writing_] {
        writing_ = purpose;
        const auto [data, sprites] = document_.map_files();
        Files files = document_.files_to_save();
        files.insert(files.end(), {data, sprites});
        effects_.emplace_back(effect::WriteFolder{setting_.path, std::move(files)});
    };
    desktop_.open<Question>("Save",
                            name_ + " has been changed by something else since it was opened. "
                                    "Saving would lose those changes.",
                            std::vector<ui::Button>{{{}, "Replace", replace, Key::typing('r')},
                                                    {{}, "Cancel", {}, Key{KeyCode::enter}}});
}

void Editor::offer_unsaved_work() {
    const auto restore = [this] {
        bench_.change([&](Draft& draft) { draft = making::draft_of(*setting_.unsaved); });
    };
    if (!setting_.is_unsaved_outdated) {
        restore();
        say("The changes that you had not saved last time are back. Undo takes them away.");
        return;
    }
    desktop_.open<Question>(
        "Unsaved work",
        "You left " + name_ +
            " unsaved last time, but it has been changed since. Which do you want to edit?",
        std::vector<ui::Button>{{{}, "Unsaved", restore, Key::typing('u')},
                                {{}, "Newer", {}, Key{KeyCode::enter}}});
}

void Editor::shelter() {
    is_waiting_to_shelter_ = false;
    if (setting_.refuge.empty() || !has_unsaved_work()) {
        return;
    }
    writing_ = Purpose::shelter;
    sheltered_ = document_.history().now();
    MapFiles files = making::essential_files(document_.draft());
    effects_.emplace_back(
        effect::WriteFolder{setting_.refuge, {std::move(files.data), std::move(files.sprites)}});
}

void Editor::report(const event::FolderWritten& answer) {
    if (writing_ == Purpose::shelter) {
        if (answer.error) {
            bench_.tell("No spare copy could be kept: save soon.");
        }
    } else if (answer.was_not_as_expected) {
        ask_to_replace();
    } else if (answer.error) {
        say("The map is not saved. " + *answer.error);
    } else {
        document_.note_saved();
        bench_.tell(is_copy_ ? "Saved a copy, as " + name_ : "Saved.");
        has_saved_ = true;
        if (writing_ == Purpose::save_and_quit) {
            effects_.emplace_back(effect::Quit{});
        }
    }
}

void Editor::quit() {
    const auto discard = [this] {
        is_discarded_ = true;
        effects_.emplace_back(effect::Quit{});
    };
    if (!document_.is_changed()) {
        discard();
        return;
    }
    desktop_.close_all();
    desktop_.open<Question>(
        "Quit", name_ + " has changes that are not saved.",
        std::vector<ui::Button>{
            {{}, "Discard", discard, Key::typing('d')},
            {{}, "Cancel", {}, Key::typing('c')},
            {{}, "Save", [this] { save(Purpose::save_and_quit); }, Key{KeyCode::enter}}});
}

} // namespace coverdisc::risk::editor
