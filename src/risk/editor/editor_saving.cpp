// How the editor saves, and sees that nothing is lost.
#include "risk/editor/editor.hpp"

#include "risk/editor/dialogues.hpp"
#include "risk/making/map_files.hpp"

#include <utility>

namespace coverdisc::risk::editor {

void Editor::save(Purpose purpose) {
    writing_ = purpose;
    effects_.emplace_back(effect::WriteFolder{setting_.path, document_.files_to_save()});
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
    } else if (answer.error) {
        say("The map is not saved: " + *answer.error);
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
