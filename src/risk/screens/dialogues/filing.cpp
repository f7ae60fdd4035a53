#include "risk/screens/dialogues/filing.hpp"

#include "acorn/file_dialogues.hpp"
#include "formats/base/findings.hpp"
#include "risk/game/save.hpp"
#include "risk/screens/board/liveries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

std::string summarise(const Board& board, const StoredFile& file) {
    try {
        const Game game = read_save(board, file).game();
        if (const auto winner = game.winner()) {
            return fmt::format("{} won in round {}.", liveries[*winner].name, game.round());
        }
        return fmt::format("{} players, {}, {} to play.", game.players(),
                           game.round() == 0 ? "setting up" : fmt::format("round {}", game.round()),
                           liveries[game.player()].name);
    } catch (const InputError& error) {
        const std::string& field = error.finding().where;
        return field == "board"     ? "The map has changed since this one was saved."
               : field == "version" ? "This one needs a newer coverdisc."
                                    : "This one cannot be played. Open it to see why.";
    }
}

/// A save that cannot be opened here may yet be, by a newer coverdisc or on the map as it was.
bool may_replace(const Board& board, const StoredFile& file) {
    try {
        return is_save_for(board, file);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void Filing::autosave(const Match& match) {
    if (std::string contents = write_save(match); !slots_.has_autosaved(contents)) {
        effects_->emplace_back(slots_.autosave(std::move(contents)));
    }
}

void Filing::save(const Match& match) {
    effects_->emplace_back(slots_.save(write_save(match)));
}

void Filing::ask_what_to_save_as(const Match& match) {
    fetch([this, &match](std::vector<StoredFile> files) {
        std::erase_if(files,
                      [&](const auto& file) { return !may_replace(match.game().board(), file); });
        const auto save_as = [this, &match, files](const std::string& name) {
            const auto there = std::ranges::find(files, name, &StoredFile::name);
            effects_->emplace_back(slots_.save_over(
                write_save(match), there != files.end() ? *there : StoredFile{name}));
        };
        desktop_->open<acorn::NameDialogue>("Save as", "Save", save_as, std::move(files));
    });
}

void Filing::ask_which_to_open(const Board& board, std::function<void(StoredFile)> open) {
    fetch([this, &board, open = std::move(open)](const auto& files) {
        desktop_->open<acorn::OpenDialogue>(
            "Saved games", files, open,
            [&board](const StoredFile& file) { return summarise(board, file); });
    });
}

void Filing::fetch(Listener then) {
    when_fetched_ = std::move(then);
    effects_->emplace_back(effect::Fetch{slots_.shelf()});
}

} // namespace coverdisc::risk
