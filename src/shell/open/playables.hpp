// Finding the folders that are maps and adventures.
#pragma once

#include "formats/volumes/access.hpp"
#include "formats/volumes/volume.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace coverdisc::shell {

enum class Kind { risk_map, adventure };

/// As `check --json` names it.
std::string_view name_of(Kind kind);
/// Such as "a !Risk map".
std::string_view describe(Kind kind);
/// The one of its files that no other program has.
std::string_view key_file(Kind kind);

struct Playable {
    Kind kind{};
    Volume folder;
};

/// Whether a map or an adventure would read a file of that name, perhaps with an ending added.
bool is_game_file(std::string_view name);

enum class Evidence {
    any_file, ///< Enough where the user has named the folder.
    key_file,
    whole, ///< For telling it from all the other programs on a CD-ROM.
};

/// Its files are taken out of any wrappers, such as MacBinary or Squash.
std::optional<Playable> as_playable(const Volume& wrapped, Evidence needed);

/// All that are in or under `root`, through any containers. Faults on the way are reported.
std::vector<Playable> find_playables(const Volume& root, const Access& access);

} // namespace coverdisc::shell
