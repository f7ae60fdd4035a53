#include "storage/save_slots.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

constexpr const char* autosave_stem = "Autosave";
constexpr const char* unnamed_stem = "Saved game";

} // namespace

std::string SaveSlots::Outcome::message() const {
    if (kind == Kind::failed) {
        return "The game is not saved. " + cause;
    }
    if (kind == Kind::moved) {
        return fmt::format("{} This one is now saved as “{}”", cause, name);
    }
    return fmt::format("Saved as “{}”", name);
}

bool SaveSlots::is_autosave(const std::string& name) {
    return name.starts_with(autosave_stem) &&
           name.find_first_not_of(" 0123456789", std::string_view{autosave_stem}.size()) ==
               std::string::npos;
}

void SaveSlots::begin_another_game(const StoredFile& opened) {
    game_ = std::make_shared<Game>();
    if (is_autosave(opened.name)) {
        game_->autosave = opened;
        game_->autosaving = opened.contents;
    } else {
        game_->named = opened;
    }
}

void SaveSlots::enqueue(std::function<void()> job) {
    jobs_.push_back(std::move(job));
    if (jobs_.size() == 1) {
        std::exchange(jobs_.front(), {})();
    }
}

void SaveSlots::start_next() {
    jobs_.pop_front();
    if (!jobs_.empty()) {
        std::exchange(jobs_.front(), {})();
    }
}

void SaveSlots::write(StoredFile& file, const std::string& stem, const std::string& contents,
                      Written then) {
    const std::string name = SaveFolder::file_name(file.name.empty() ? stem : file.name);
    const auto note = [this, &file, contents, then = std::move(then)](const auto& answer) {
        Outcome outcome{Outcome::Kind::failed, "", answer.error.value_or("")};
        if (!answer.error) {
            outcome = {Outcome::Kind::saved, SaveFolder::save_name(answer.name)};
            if (!file.name.empty() && outcome.name != file.name) {
                outcome.kind = Outcome::Kind::moved;
                outcome.cause =
                    fmt::format("“{}” holds another game, and is left as it is.", file.name);
            }
            file = {outcome.name, contents};
        }
        then(outcome);
        start_next();
    };
    requests_->write({.folder = folder_.in_storage(),
                      .changes = {{name, contents, file.contents}},
                      .may_number = true},
                     note);
}

void SaveSlots::autosave(std::string contents, bool even_if_unchanged) {
    if (contents == game_->autosaving && !even_if_unchanged) {
        return;
    }
    game_->autosaving = contents;
    enqueue([this, game = game_, contents = std::move(contents)] {
        write(game->autosave, autosave_stem, contents, [this, game](const Outcome& outcome) {
            const bool has_failed = outcome.kind == Outcome::Kind::failed;
            if (has_failed) {
                game->autosaving.clear();
            }
            // A full disc is worth one warning a game, not one for every turn.
            if (std::exchange(game->is_autosave_failing, has_failed) != has_failed ||
                outcome.kind == Outcome::Kind::moved) {
                tell_(outcome);
            }
        });
    });
}

void SaveSlots::remove_autosave() {
    game_->autosaving.clear();
    enqueue([this, game = game_] {
        const StoredFile file = std::exchange(game->autosave, {});
        // After a failure the request still goes, to show the host that nothing is left unsaved.
        if (!std::exchange(game->is_autosave_failing, false) && file.name.empty()) {
            start_next();
            return;
        }
        requests_->write(
            {.folder = folder_.in_storage(),
             .changes = {{SaveFolder::file_name(file.name.empty() ? autosave_stem : file.name),
                          {},
                          file.contents}}},
            [this](const event::WriteDone&) { start_next(); });
    });
}

void SaveSlots::save_named(std::string contents, std::optional<StoredFile> over, std::string stem) {
    enqueue([this, game = game_, contents = std::move(contents), over = std::move(over),
             stem = std::move(stem)] {
        const auto file = std::make_shared<StoredFile>(over.value_or(game->named));
        write(*file, stem, contents, [this, game, file](const Outcome& outcome) {
            if (outcome.kind != Outcome::Kind::failed) {
                game->named = *file;
            }
            if (outcome.name == game->autosave.name) {
                game->autosave = {};
            }
            tell_(outcome);
        });
    });
}

void SaveSlots::save(std::string contents) {
    save_named(std::move(contents), std::nullopt, unnamed_stem);
}

void SaveSlots::save_over(std::string contents, StoredFile file) {
    save_named(std::move(contents), std::move(file), unnamed_stem);
}

void SaveSlots::save_apart(std::string contents, const std::string& name) {
    save_named(std::move(contents), StoredFile{}, name.empty() ? unnamed_stem : name);
}

void SaveSlots::list(SaveFolder::Then then) {
    enqueue([this, then = std::move(then)] {
        folder_.list(*requests_, [this, then](Saves saves) {
            then(std::move(saves));
            start_next();
        });
    });
}

void SaveSlots::read(const std::string& name, std::function<void(const StoredFile&)> then) {
    enqueue([this, name, then = std::move(then)] {
        folder_.read(*requests_, {{name}}, [this, name, then](const Saves& saves) {
            then(saves.error ? StoredFile{.name = name, .error = saves.error} : saves.files.at(0));
            start_next();
        });
    });
}

} // namespace coverdisc
