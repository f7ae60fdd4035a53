// How the workshop saves and exports, and sees that nothing is lost.

#include "advent/workshop/autosave.hpp"
#include "advent/workshop/workshop.hpp"

#include <utility>

namespace coverdisc::advent::workshop {

void Workshop::save(Saving how) {
    if (std::exchange(is_saving_, true)) {
        // What the folder should hold is not known until the answer comes.
        next_save_ = how;
        return;
    }
    requests_.compute(
        [stored = options_.stored, files = editing_.draft.files()] {
            return stored.after_saving(files);
        },
        [this, how, version = editing_.draft.version()](Computed<StoredAdventure>& next) {
            try {
                write(next.take(), version, how);
            } catch (const InputError& error) {
                finish_save({.error = std::string{error.what()} + '.'}, how);
            }
        });
}

void Workshop::write(StoredAdventure next, Draft::Version version, Saving how) {
    effect::Write request{.folder = {StorageFolder::Area::user, options_.path},
                          .changes = options_.stored.changes_to(next, !how.replaces_others_work)};
    const bool has_nothing_to_do = request.changes.empty();
    auto note = [this, how, version, next = std::move(next)](const event::WriteDone& answer) {
        if (!answer.error) {
            options_.stored = next;
            saved_ = version;
        }
        finish_save(answer, how);
    };
    if (has_nothing_to_do) {
        note({});
    } else {
        requests_.write(std::move(request), std::move(note));
    }
}

void Workshop::finish_save(const event::WriteDone& answer, Saving how) {
    is_saving_ = false;
    const std::optional<Saving> next = std::exchange(next_save_, std::nullopt);
    if (answer.is_conflict) {
        how.replaces_others_work = true;
        desktop_.ask(name_ + " has been changed by something else since it was opened. Saving "
                             "would lose those changes.",
                     {{{}, "Replace", [this, how] { save(how); }, Key::typing('r')},
                      {{}, "Cancel", {}, Key{KeyCode::enter}}});
    } else if (answer.error) {
        complain("The adventure is not saved. " + *answer.error);
    } else {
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

void Workshop::export_as(ExportKind kind, const std::string& name) {
    requests_.compute(
        [pack = options_.pack, files = editing_.draft.files(), kind, name] {
            Files written;
            for (auto& [file, bytes] : write_adventure(files)) {
                written.push_back({file, std::move(bytes)});
            }
            return Files{{name, pack(written, kind)}};
        },
        [this](Computed<Files>& packed) {
            try {
                export_folder_.write(
                    packed.take(),
                    [this](const std::string& question, const ui::Action& replace) {
                        desktop_.ask_to_replace(question, replace);
                    },
                    [this](const std::string& news) {
                        desktop_.alert(mac::Alert::Kind::note, news);
                    });
            } catch (const InputError& error) {
                complain("It is not exported, because " + error.finding().message + '.');
            }
        });
}

void Workshop::look_for_unsaved_work() {
    if (!options_.autosave) {
        return explain_copy();
    }
    find_autosave(requests_, options_.origin, [this](const Saves& found) {
        if (found.error) {
            complain(*found.error);
        } else if (!found.files.empty()) {
            offer_unsaved_work(found.files.front());
        } else {
            explain_copy();
        }
    });
}

void Workshop::explain_copy() {
    if (options_.is_copy) {
        desktop_.alert(mac::Alert::Kind::note,
                       "The original is never changed. Save will make a copy, in " + options_.path);
    }
}

/// The autosave becomes this workshop's, and so can be replaced, only once it has been restored.
void Workshop::offer_unsaved_work(const StoredFile& file) {
    std::shared_ptr<const AdventureFiles> unsaved;
    try {
        unsaved = std::make_shared<AdventureFiles>(read_autosave(file));
    } catch (const InputError& error) {
        return complain("The changes that you had not saved last time cannot be read, and are left "
                        "as they are. " +
                        file.error.value_or(error.what()));
    }
    const auto restore = [this, file, unsaved] {
        autosaves_.begin_another_game(file);
        editing_.edit("Restoring").replace(*unsaved);
    };
    if (options_.modified <= file.modified && editing_.draft.name_to_undo().empty()) {
        restore();
        desktop_.alert(mac::Alert::Kind::note, "The changes that you had not saved last time are "
                                               "back. Undo takes them away.");
        return;
    }
    const auto discard = [this, file] {
        autosaves_.begin_another_game(file);
        autosaves_.remove_autosave();
    };
    desktop_.ask("You left " + name_ +
                     " unsaved, but it has been changed since. Restore the unsaved work?",
                 {{{}, "Discard", discard, Key::typing('d')},
                  {{}, "Restore", restore, Key::typing('r')},
                  {{}, "Later", {}, Key{KeyCode::enter}}});
}

void Workshop::autosave() {
    autosave_timer_.stop();
    autosaved_ = editing_.draft.version();
    if (!options_.autosave) {
        return;
    }
    if (has_unsaved_work()) {
        autosaves_.autosave(write_autosave(options_.origin, editing_.draft.files()), true);
    } else {
        autosaves_.remove_autosave();
    }
}

void Workshop::quit() {
    const auto discard = [this] {
        is_discarded_ = true;
        effects_.emplace_back(effect::Quit{});
    };
    if (!is_changed()) {
        return discard();
    }
    desktop_.ask("Save the changes to " + name_ + " before quitting?",
                 {{{}, "Discard", discard, Key::typing('d')},
                  {{}, "Cancel", {}, Key::typing('c')},
                  {{}, "Save", [this] { save({.then_quits = true}); }, Key{KeyCode::enter}}});
}

} // namespace coverdisc::advent::workshop
