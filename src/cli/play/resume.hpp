#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <functional>
#include <string>

namespace coverdisc::cli {

/// What `--continue` asks about a save. Each throws InputError for one that cannot be read.
struct SaveJudge {
    /// Without playing it back: whether it was made on this very map or adventure.
    std::function<bool(const StoredFile&)> is_of_this_edition;
    /// Plays it back, and keeps the game. False if that is over.
    std::function<bool(const StoredFile&)> open;
};

/// Opens the newest game in progress, and tells of any that it passes over. Failing one of this
/// edition on `shelf`, it takes one of another edition that still plays, or else one of this
/// edition that was saved under another name. Throws InputError if there is none.
void open_game_to_continue(const Shelf& shelf, const std::string& path, const SaveJudge& judge);

} // namespace coverdisc::cli
