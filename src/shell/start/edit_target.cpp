#include "shell/start/edit_target.hpp"

#include "formats/volumes/host_names.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/playables.hpp"

#include <algorithm>

namespace coverdisc::shell {
namespace {

/// Whether each of the game's files is just what is on this computer's disc.
bool is_plain_folder(const FileSystem& files, const Volume& game) {
    try {
        const Place place = files.locate(files.absolute(game.path()), {});
        return place.is_on_host && !place.file &&
               std::ranges::all_of(game.entries(), [&](const Entry& entry) {
                   const Entries& on_disc = place.folder.entries();
                   const auto same =
                       std::ranges::find(on_disc, entry.stored_name, &Entry::stored_name);
                   return !is_game_file(entry.name) ||
                          (same != on_disc.end() && same->data.size == entry.data.size);
               });
    } catch (const InputError&) {
        return false;
    }
}

std::optional<Time> last_change(const Volume& game) {
    std::optional<Time> latest;
    for (const Entry& entry : game.entries()) {
        latest = is_game_file(entry.name) ? std::max(latest, entry.modified) : latest;
    }
    return latest;
}

} // namespace

std::string vacant_path_for(const FileSystem& files, const std::string& name) {
    const std::string first = to_host_name(Entry::folder(name)).text;
    std::string path = first;
    for (int number = 2; !files.is_vacant(path) && files.exists(path); ++number) {
        path = first + std::to_string(number);
    }
    return path;
}

void require_vacant(const FileSystem& files, const std::string& path) {
    if (!files.is_vacant(path)) {
        throw InputError(
            path, "", files.exists(path) ? "it is already there" : "no folder can be made there");
    }
}

EditTarget find_edit_target(const FileSystem& files, const Volume& game,
                            const std::string& copy_to) {
    // A folder of this computer's may have the same name, but its files have dates.
    const bool is_bundled = !last_change(game) && bundled(game.path());
    EditTarget target{.path = copy_to,
                      .origin = is_bundled ? game.path() : files.canonical(game.path()),
                      .modified = last_change(game),
                      .is_copy = !copy_to.empty() || is_bundled || !is_plain_folder(files, game)};
    if (copy_to.empty()) {
        target.path = target.is_copy ? vacant_path_for(files, game.name()) : target.origin;
    }
    if (target.is_copy) {
        require_vacant(files, target.path);
    }
    target.path = files.canonical(target.path);
    return target;
}

} // namespace coverdisc::shell
