#pragma once

#include "shell/launcher/settings.hpp"
#include "storage/save_folder.hpp"

#include <functional>

namespace coverdisc::shell::launcher {

struct GameInProgress {
    /// Those that keep their saves in its folder. Two maps may have one name.
    std::vector<Recent> owners;
    StoredFile file;
    std::string progress;
    /// Names it in Settings::put_away, and changes when it is played.
    std::string key;
};

struct GamesInProgress {
    std::vector<GameInProgress> games; ///< Newest first.
    std::optional<std::string> error;  ///< About a folder that could not be read.
};

/// Goes by the autosaves alone, and opens no map or adventure. Among games of the same minute,
/// those of an earlier one of `playables` come first.
void find_games_in_progress(const std::vector<Recent>& playables, Requests& requests,
                            std::function<void(GamesInProgress)> then);

} // namespace coverdisc::shell::launcher
