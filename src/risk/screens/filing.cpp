#include "risk/screens/filing.hpp"

#include "acorn/file_dialogues.hpp"
#include "formats/findings.hpp"
#include "risk/save.hpp"
#include "risk/screens/liveries.hpp"

#include <fmt/core.h>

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
    } catch (const InputError&) {
        return "This one cannot be played. Open it to see why.";
    }
}

} // namespace

void Filing::autosave(const Match& match) {
    effects_->emplace_back(slots_.autosave(write_save(match)));
}

void Filing::save(const Match& match, const std::string& name) {
    effects_->emplace_back(slots_.save(write_save(match), name));
}

void Filing::ask_what_to_save_as(const Match& match) {
    fetch([this, &match](const auto& files) {
        desktop_->open<acorn::NameDialogue>(
            "Save as", "Save", [this, &match](const std::string& name) { save(match, name); },
            files);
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
