// Finding the saves that can be played on. Only those that might be are read whole.
#pragma once

#include "shell/start/game.hpp"

#include <functional>

namespace coverdisc::shell {

struct GameToContinue {
    std::optional<StoredFile> save;
    /// Why there is none.
    std::string fault;
    /// What was passed over on the way, a line each.
    std::vector<std::string> notes;
};

/// The newest game in progress. Failing one of this edition in the game's own folder, it is one of
/// another edition that still plays, or else one of this edition that was saved under another name.
/// `game` must last until `then` is called.
void find_game_to_continue(const LoadedGame& game, Requests& requests,
                           std::function<void(GameToContinue)> then);

/// The newest `most` autosaves of unfinished games, read whole.
void find_unfinished_autosaves(Kind kind, const SaveFolder& folder, std::size_t most,
                               Requests& requests, SaveFolder::Then then);

} // namespace coverdisc::shell
