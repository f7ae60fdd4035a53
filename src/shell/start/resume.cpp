#include "shell/start/resume.hpp"

#include "storage/save_slots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace coverdisc::shell {
namespace {

/// Each step asks storage for something, and the answer leads to the next.
class SaveSearch : public std::enable_shared_from_this<SaveSearch> {
public:
    SaveSearch(const LoadedGame& game, Requests& requests, std::function<void(GameToContinue)> then)
        : game_(&game), requests_(&requests), then_(std::move(then)) {}

    void search(SaveFolder folder) {
        folder_ = std::move(folder);
        folder_.list(*requests_, [self = shared_from_this()](Saves saves) {
            if (saves.error && !self->others_) {
                self->give_up("it cannot be continued. " + *saves.error);
            } else {
                self->read_headers(std::move(saves.files));
            }
        });
    }

private:
    void read_headers(std::vector<StoredFile> files) {
        folder_.read_headers(
            *requests_, std::move(files), long_key_of(game_->kind()),
            [this](const StoredFile& header) { return is_candidate(header); },
            [self = shared_from_this()](const Saves& saves) {
                self->candidates_.assign(saves.files.begin(), saves.files.end());
                self->try_next();
            });
    }

    /// Those of other editions are put by, to be tried last.
    bool is_candidate(const StoredFile& header) {
        try {
            const bool is_own = game_->is_own(header);
            has_been_played_ = has_been_played_ || is_own;
            if (!is_own && !others_) {
                other_editions_.push_back({.name = header.name, .modified = header.modified});
            }
            // Unlike a game of !Risk, an adventure goes on after it is won.
            return is_own &&
                   (game_->kind() == Kind::adventure || progress_of(game_->kind(), header));
        } catch (const InputError& error) {
            pass_over(header, error.what());
            return false;
        }
    }

    void try_next() {
        if (candidates_.empty()) {
            candidates_ = std::exchange(other_editions_, {});
        }
        if (candidates_.empty()) {
            try_another_folder();
            return;
        }
        folder_.read(*requests_, {candidates_.front()},
                     [self = shared_from_this()](const Saves& saves) {
                         self->candidates_.pop_front();
                         self->try_to_play(saves.files.at(0));
                     });
    }

    void try_to_play(const StoredFile& save) {
        try {
            if (game_->can_go_on(save)) {
                found_.save = save;
            }
        } catch (const InputError& error) {
            pass_over(save, error.what());
        }
        if (!found_.save) {
            try_next();
            return;
        }
        for (const StoredFile& other : other_editions_) {
            if (other.modified >= save.modified) {
                pass_over(other, other.name + ": it is from a different edition");
            }
        }
        if (others_) {
            found_.notes.push_back(
                fmt::format("continuing “{}”, which was saved when this was called {}", save.name,
                            folder_.subject));
        }
        then_(std::move(found_));
    }

    /// Saves are kept under the name of the game's folder, which may have been renamed.
    void try_another_folder() {
        if (!others_ && !has_been_played_) {
            folder_.list_others(*requests_, [self = shared_from_this()](const auto& folders) {
                self->others_.emplace(folders.begin(), folders.end());
                self->try_another_folder();
            });
        } else if (others_ && !others_->empty()) {
            SaveFolder next = std::move(others_->front());
            others_->pop_front();
            search(std::move(next));
        } else {
            give_up("there is no saved game in progress to continue");
        }
    }

    /// What is in another folder is most likely of something else, and so is not worth a note.
    void pass_over(const StoredFile& save, const std::string& why) {
        if (!others_) {
            found_.notes.push_back("passing over " + save.error.value_or(why));
        }
    }

    void give_up(std::string fault) {
        found_.fault = std::move(fault);
        then_(std::move(found_));
    }

    const LoadedGame* game_;
    Requests* requests_;
    std::function<void(GameToContinue)> then_;

    SaveFolder folder_;
    std::deque<StoredFile> candidates_;
    std::deque<StoredFile> other_editions_;
    bool has_been_played_ = false;
    /// The folders still to search, once the game's own has been.
    std::optional<std::deque<SaveFolder>> others_;
    GameToContinue found_;
};

} // namespace

void find_game_to_continue(const LoadedGame& game, Requests& requests,
                           std::function<void(GameToContinue)> then) {
    std::make_shared<SaveSearch>(game, requests, std::move(then))->search(game.save_folder());
}

void find_unfinished_autosaves(Kind kind, const SaveFolder& folder, std::size_t most,
                               Requests& requests, SaveFolder::Then then) {
    const auto is_unfinished = [kind](const StoredFile& header) {
        try {
            return progress_of(kind, header).has_value();
        } catch (const InputError&) {
            return false;
        }
    };
    const auto read_newest = [folder, most, &requests, then](Saves headers) {
        headers.files.resize(std::min(headers.files.size(), most));
        folder.read(requests, headers.files, then);
    };
    folder.list(requests, [=, &requests, then = std::move(then)](Saves saves) {
        if (saves.error) {
            then(std::move(saves));
            return;
        }
        std::erase_if(saves.files,
                      [](const StoredFile& file) { return !SaveSlots::is_autosave(file.name); });
        folder.read_headers(requests, std::move(saves.files), long_key_of(kind), is_unfinished,
                            read_newest);
    });
}

} // namespace coverdisc::shell
