// How the editor saves, and sees that nothing is lost.
#include "risk/editor/editor.hpp"

#include "acorn/question.hpp"
#include "risk/editor/autosave.hpp"
#include "risk/making/map_files.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {

void Editor::save(Saving how) {
    if (is_saving_) {
        // What the folder should hold is not known until the answer comes.
        next_save_ = how;
        return;
    }
    Files files = document_.files_to_save();
    Files expected = document_.files_expected();
    if (how.replaces_others_work) {
        const auto [data, sprites] = document_.map_files();
        std::erase_if(files, [&](const NamedBytes& file) {
            return std::ranges::count(expected, file.name, &NamedBytes::name) > 0;
        });
        files.insert(files.end(), {data, sprites});
        expected.clear();
    }
    effect::Write request{.folder = {StorageFolder::Area::user, options_.path}};
    for (const NamedBytes& file : files) {
        const auto was = std::ranges::find(expected, file.name, &NamedBytes::name);
        request.changes.push_back(
            {file.name, to_string(file.bytes), std::nullopt, document_.date_of(file)});
        if (was != expected.end()) {
            request.changes.back().expected = to_string(was->bytes);
        }
    }
    is_saving_ = true;
    requests_.write(std::move(request), [this, how, version = document_.history().now(),
                                         files = std::move(files)](const event::WriteDone& answer) {
        if (!answer.error) {
            document_.note_saved(version, files);
        }
        finish_save(answer, how);
    });
}

void Editor::finish_save(const event::WriteDone& answer, Saving how) {
    is_saving_ = false;
    const std::optional<Saving> next = std::exchange(next_save_, std::nullopt);
    if (answer.is_conflict) {
        ask_to_replace(how);
    } else if (answer.error) {
        show_error("The map is not saved. " + *answer.error);
    } else {
        tools_.tell(is_copy_ ? "Saved a copy, as " + name_ : "Saved.");
        has_saved_ = true;
        // From now on it is the copy that is being edited.
        options_.origin = options_.path;
        autosave();
        if (next) {
            save(*next);
        } else if (how.then_quits) {
            effects_.emplace_back(effect::Quit{});
        }
    }
}

void Editor::ask_to_replace(Saving how) {
    how.replaces_others_work = true;
    desktop_.open<acorn::Question>("Save",
                                   name_ +
                                       " has been changed by something else since it was opened. "
                                       "Saving would lose those changes.",
                                   acorn::replace_or_cancel([this, how] { save(how); }));
}

void Editor::look_for_unsaved_work() {
    find_autosave(requests_, options_.origin, options_.has_gone,
                  [this](const Saves& found, bool is_certain) {
                      if (found.error) {
                          show_error(*found.error);
                      } else if (!found.files.empty()) {
                          offer_unsaved_work(found.files.front(), is_certain);
                      } else {
                          explain_copy();
                      }
                  });
}

/// The autosave becomes this editor's, and so can be replaced, only once it has been restored.
void Editor::offer_unsaved_work(const StoredFile& file, bool is_certain) {
    std::shared_ptr<const Map> unsaved;
    try {
        unsaved = std::make_shared<const Map>(read_autosave(file));
    } catch (const InputError& error) {
        show_error(
            "The changes that you had not saved last time cannot be read, and are left as they "
            "are. " +
            file.error.value_or(error.what()));
        return;
    }
    const auto restore = [this, file, unsaved] {
        autosaves_.begin_another_game(file);
        tools_.change([&](Draft& draft) { draft = making::draft_of(*unsaved); });
    };
    if (is_certain && options_.modified <= file.modified && !document_.is_changed()) {
        restore();
        say("The changes that you had not saved last time are back. Undo takes them away.");
        return;
    }
    const auto discard = [this, file] {
        autosaves_.begin_another_game(file);
        autosaves_.remove_autosave();
    };
    const char* const doubt =
        is_certain ? "but it has been changed since" : "though perhaps not this one";
    desktop_.open<acorn::Question>(
        "Unsaved work",
        "You left a map called " + name_ + " unsaved, " + doubt + ". Restore the unsaved work?",
        std::vector<ui::Button>{{{}, "Discard", discard, Key::typing('d')},
                                {{}, "Restore", restore, Key::typing('r')},
                                {{}, "Later", {}, Key{KeyCode::enter}}});
}

void Editor::autosave() {
    is_autosave_due_ = false;
    if (!options_.autosave) {
        return;
    }
    if (!has_unsaved_work()) {
        autosaves_.remove_autosave();
        return;
    }
    autosaved_ = document_.history().now();
    // Even if it is unchanged, another editor of the same map may have removed it.
    autosaves_.autosave(write_autosave({options_.origin, options_.origin.starts_with('/') &&
                                                             (options_.modified || has_saved_)},
                                       making::essential_files(document_.draft())),
                        true);
}

void Editor::report_autosave(const SaveSlots::Outcome& outcome) {
    if (outcome.kind == SaveSlots::Outcome::Kind::failed) {
        tools_.tell("Your changes cannot be autosaved: save soon.");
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
    desktop_.open<acorn::Question>(
        "Quit", name_ + " has changes that are not saved.",
        std::vector<ui::Button>{
            {{}, "Discard", discard, Key::typing('d')},
            {{}, "Cancel", {}, Key::typing('c')},
            {{}, "Save", [this] { save({.then_quits = true}); }, Key{KeyCode::enter}}});
}

} // namespace coverdisc::risk::editor
