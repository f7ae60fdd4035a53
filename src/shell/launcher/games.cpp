#include "shell/launcher/games.hpp"

#include "advent/quest.hpp"
#include "formats/base/text.hpp"
#include "risk/game/save.hpp"
#include "risk/preferences.hpp"
#include "shell/launcher/item.hpp"
#include "storage/save_slots.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

/// Older ones are still among each program's saved games.
constexpr int most_looked_at = 9;

bool is_map(const Recent& playable) {
    return playable.kind == sorts::map.name;
}

Shelf shelf_of(const Recent& playable) {
    return {is_map(playable) ? risk::Preferences::program : advent::program_name,
            text::lower_case(playable.shelf)};
}

/// Nothing if it is over, or cannot be read.
std::optional<std::string> progress_of(const Recent& owner, const StoredFile& file) {
    try {
        return is_map(owner) ? risk::progress_of(file) : advent::Quest::progress_of(file);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Effects GameFinder::search(const std::vector<Recent>& playables) {
    games_.clear();
    awaited_.clear();
    Effects requests;
    for (const Recent& playable : playables) {
        const auto sharers = std::ranges::find_if(awaited_, [&](const auto& owners) {
            return shelf_of(owners.front()) == shelf_of(playable);
        });
        if (sharers == awaited_.end()) {
            awaited_.push_back({playable});
            requests.emplace_back(effect::Fetch{shelf_of(playable)});
        } else if (std::ranges::count(*sharers, playable.path, &Recent::path) == 0) {
            sharers->push_back(playable);
        }
    }
    return requests;
}

bool GameFinder::hear(const event::Fetched& answer) {
    const std::vector<Recent> owners = std::move(awaited_.front());
    awaited_.pop_front();
    const Shelf shelf = shelf_of(owners.front());
    int looked_at = 0;
    for (const StoredFile& file : answer.files) {
        if (!SaveSlots::is_autosave(file.name) || ++looked_at > most_looked_at) {
            continue;
        }
        if (const auto progress = progress_of(owners.front(), file)) {
            games_.push_back({owners, file, *progress,
                              fmt::format("{}/{}/{}/{}", shelf.program, shelf.subject, file.name,
                                          file.contents.size())});
        }
    }
    std::ranges::stable_sort(games_, std::greater{},
                             [](const GameInProgress& game) { return game.file.date; });
    return awaited_.empty();
}

} // namespace coverdisc::shell::launcher
