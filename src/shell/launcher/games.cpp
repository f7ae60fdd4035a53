#include "shell/launcher/games.hpp"

#include "formats/base/text.hpp"
#include "shell/launcher/item.hpp"
#include "shell/start/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::shell::launcher {
namespace {

/// For each map or adventure. Older ones are still among its saved games.
constexpr std::size_t most_games_shown = 9;

Kind kind_of(const Recent& playable) {
    return playable.kind == item_kinds::map.name ? Kind::risk_map : Kind::adventure;
}

SaveFolder saves_of(const Recent& playable) {
    return save_folder_of(kind_of(playable), text::lower_case(playable.save_folder));
}

struct FolderSearched {
    std::vector<Recent> owners;
    std::optional<Saves> unfinished;
};

std::vector<FolderSearched> by_folder(const std::vector<Recent>& playables) {
    std::vector<FolderSearched> folders;
    for (const Recent& playable : playables) {
        const auto same = std::ranges::find_if(folders, [&](const FolderSearched& folder) {
            return saves_of(folder.owners.front()).is_same_as(saves_of(playable));
        });
        if (same == folders.end()) {
            folders.push_back({{playable}});
        } else if (std::ranges::count(same->owners, playable.path, &Recent::path) == 0) {
            same->owners.push_back(playable);
        }
    }
    return folders;
}

GamesInProgress gather(const std::vector<FolderSearched>& folders) {
    GamesInProgress found;
    for (const auto& [owners, unfinished] : folders) {
        if (!found.error) {
            found.error = unfinished->error;
        }
        const SaveFolder folder = saves_of(owners.front());
        for (const StoredFile& file : unfinished->files) {
            try {
                found.games.push_back({owners, file,
                                       progress_of(kind_of(owners.front()), file).value_or(""),
                                       fmt::format("{}/{}/{}/{}", folder.program, folder.subject,
                                                   file.name, file.size)});
            } catch (const InputError&) {
                // Its own program's list of saves says what is wrong with it.
            }
        }
    }
    std::ranges::stable_sort(found.games, std::greater{},
                             [](const GameInProgress& game) { return game.file.date; });
    return found;
}

} // namespace

void find_games_in_progress(const std::vector<Recent>& playables, Requests& requests,
                            std::function<void(GamesInProgress)> then) {
    const auto folders = std::make_shared<std::vector<FolderSearched>>(by_folder(playables));
    const auto finish = [folders, then = std::move(then)] {
        if (std::ranges::all_of(*folders, [](const auto& f) { return f.unfinished.has_value(); })) {
            then(gather(*folders));
        }
    };
    for (FolderSearched& folder : *folders) {
        const Recent& owner = folder.owners.front();
        find_unfinished_autosaves(kind_of(owner), saves_of(owner), most_games_shown, requests,
                                  [&folder, finish](Saves saves) {
                                      folder.unfinished = std::move(saves);
                                      finish();
                                  });
    }
}

} // namespace coverdisc::shell::launcher
