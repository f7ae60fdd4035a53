#include "shell/start/game.hpp"

#include "advent/program.hpp"
#include "formats/base/text.hpp"
#include "risk/game/save.hpp"
#include "risk/preferences.hpp"
#include "risk/program.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::shell {
namespace {

class LoadedMap final : public LoadedGame {
public:
    LoadedMap(const Volume& folder, const StartOptions& options)
        : path_(folder.path()), map_(risk::load_map(folder, options.placement)) {}

    Kind kind() const override { return Kind::risk_map; }
    const Findings& warnings() const override { return map_.findings; }
    SaveFolder save_folder() const override { return risk::save_folder_for(map_); }

    bool is_own(const StoredFile& save) const override {
        return risk::is_save_for(map_.board, save);
    }
    bool can_go_on(const StoredFile& save) const override {
        return !risk::read_save(map_.board, save).is_over();
    }

    std::shared_ptr<Program> start(const StartOptions& options,
                                   const std::optional<StoredFile>& save) const override {
        require_room_for(options.seats, map_.board, path_);
        risk::Options game{.seed = options.seed,
                           .seats = options.seats,
                           .rules = options.rules,
                           .draws_for_first = options.draws_for_first,
                           .autosave = options.autosave,
                           .font = options.fonts.acorn};
        if (save) {
            game.resume = [&](const risk::Map& kept) {
                return Opened<risk::Match>{*save, risk::read_save(kept.board, *save)};
            };
        }
        return risk::make_program(map_, std::move(game));
    }

    std::shared_ptr<Conversation> start_in_text(const StartOptions& /*options*/,
                                                const std::optional<StoredFile>& /*save*/,
                                                bool /*saves_every_turn*/) const override {
        return nullptr;
    }

private:
    std::string path_;
    risk::Map map_;
};

class LoadedAdventure final : public LoadedGame {
public:
    LoadedAdventure(const Volume& folder, const StartOptions& options)
        : path_(folder.path()), adventure_(std::make_shared<advent::Adventure>(
                                    advent::load_adventure(folder, options.from))) {}

    Kind kind() const override { return Kind::adventure; }
    const Findings& warnings() const override { return adventure_->findings; }
    SaveFolder save_folder() const override { return advent::save_folder_for(*adventure_); }

    bool is_own(const StoredFile& save) const override {
        return advent::Quest::is_of_this_edition(*adventure_, save);
    }
    /// No adventure is ever over, since even death can be undone.
    bool can_go_on(const StoredFile& save) const override {
        advent::Quest::restore(*adventure_, save);
        return true;
    }

    std::shared_ptr<Program> start(const StartOptions& options,
                                   const std::optional<StoredFile>& save) const override {
        using enum advent::Autosave;
        return keeping_adventure(advent::make_program(
            *adventure_, session(options, save, options.autosave ? every_turn : never),
            options.fonts.mac));
    }

    std::shared_ptr<Conversation> start_in_text(const StartOptions& options,
                                                const std::optional<StoredFile>& save,
                                                bool saves_every_turn) const override {
        using enum advent::Autosave;
        return keeping_adventure(std::make_unique<advent::Session>(
            *adventure_, session(options, save, saves_every_turn ? every_turn : on_closing)));
    }

private:
    advent::SessionOptions session(const StartOptions& options,
                                   const std::optional<StoredFile>& save,
                                   advent::Autosave autosave) const {
        advent::SessionOptions chosen{.seed = options.seed, .autosave = autosave};
        if (options.files != nullptr) {
            chosen.reload = [files = options.files, path = whole_path(*options.files, path_),
                             from = options.from] {
                return advent::load_adventure(identify(*files, path, {}).only_playable().folder,
                                              from);
            };
        }
        if (save) {
            chosen.resume = {*save, advent::Quest::restore(*adventure_, *save)};
        }
        return chosen;
    }

    /// A game refers to its adventure, and may outlive this object.
    template <class Game>
    std::shared_ptr<Game> keeping_adventure(std::unique_ptr<Game> game) const {
        return {game.release(), [kept = adventure_](Game* finished) { delete finished; }};
    }

    std::string path_;
    std::shared_ptr<const advent::Adventure> adventure_;
};

} // namespace

Unplayable::Unplayable(const std::string& path, Findings errors)
    : InputError(path, "",
                 "it cannot be played, for " + text::counted(std::ssize(errors), "error")),
      errors_(std::move(errors)) {}

std::unique_ptr<const LoadedGame> load_game(const Playable& playable, const StartOptions& options) {
    std::unique_ptr<const LoadedGame> game;
    if (playable.kind == Kind::risk_map) {
        game = std::make_unique<LoadedMap>(playable.folder, options);
    } else {
        game = std::make_unique<LoadedAdventure>(playable.folder, options);
    }
    Findings errors = game->warnings();
    std::erase_if(errors, [](const Finding& f) { return f.level != Finding::Level::error; });
    if (!errors.empty()) {
        throw Unplayable(playable.folder.path(), std::move(errors));
    }
    return game;
}

void require_room_for(const risk::Seats& seats, const risk::Board& board, const std::string& path) {
    if (std::ssize(seats) > board.size()) {
        throw InputError(path, "",
                         fmt::format("its {} territories are too few for {} players", board.size(),
                                     seats.size()));
    }
}

std::optional<Kind> kind_of_save(ByteView bytes) {
    if (risk::is_save(bytes)) {
        return Kind::risk_map;
    }
    return advent::Quest::is_save(bytes) ? std::optional{Kind::adventure} : std::nullopt;
}

SaveFolder save_folder_of(Kind kind, const std::string& subject) {
    return {kind == Kind::risk_map ? risk::Preferences::program : advent::program_name, subject};
}

std::string long_key_of(Kind kind) {
    return kind == Kind::risk_map ? risk::steps_key : advent::turns_key;
}

std::optional<std::string> progress_of(Kind kind, const StoredFile& save) {
    return kind == Kind::risk_map ? risk::progress_of(save) : advent::Quest::progress_of(save);
}

} // namespace coverdisc::shell
