#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"
#include "shell/launcher/settings.hpp"

#include <deque>

namespace coverdisc::shell::launcher {

struct GameInProgress {
    /// Those that keep their saves on its shelf. Two maps may have one name.
    std::vector<Recent> owners;
    StoredFile file;
    std::string progress;
    /// Names it in Settings::put_away, and changes when it is played.
    std::string key;
};

/// Finds the unfinished games from their autosaves alone, with no map or adventure opened.
class GameFinder {
public:
    /// Starts again, with the shelves of `playables`. Among games of the same minute, those of an
    /// earlier one come first.
    Effects search(const std::vector<Recent>& playables);
    /// Takes the answers, in order. True after the last.
    bool hear(const event::Fetched& answer);
    bool is_searching() const { return !awaited_.empty(); }
    /// Newest first.
    const std::vector<GameInProgress>& games() const { return games_; }

private:
    std::deque<std::vector<Recent>> awaited_;
    std::vector<GameInProgress> games_;
};

} // namespace coverdisc::shell::launcher
