#pragma once

#include "formats/advent/files.hpp"
#include "formats/base/encoding.hpp"
#include "formats/volumes/volume.hpp"

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace coverdisc::advent {

/// An index into an adventure's list of rooms.
enum class RoomId : int { none = -1 };

/// Which way each coordinate grows: 1 if towards east, north or up, and otherwise -1.
struct Axes {
    int east = 1;
    int north = 1;
    int up = 1;

    bool operator==(const Axes&) const = default;
};

/// How a room is joined to the rest of the adventure.
struct Links {
    /// By direction: `none` where there is no exit, or it leads to nothing.
    std::array<RoomId, all_directions.size()> exits{};
    /// Indices into the lists of monsters and of treasures.
    std::optional<int> monster;
    std::optional<int> treasure;
};

/// As the folder spells them, for messages. Empty for a file that is missing or unreadable.
struct FileNames {
    std::string rooms;
    std::string introduction;
    std::string monsters;
    std::string treasures;
    std::string objects;
    std::string extras;
};

/// An adventure's files, read and joined up. It never changes during play.
struct Adventure {
    std::string name;
    /// Where something was given twice, only the first is here.
    AdventureFiles files;
    FileNames names;
    std::optional<Encoding> encoding; ///< If the user named one.
    std::vector<Links> links;
    Axes axes;
    RoomId start = RoomId::none;
    int hit_points = 0;
    /// Indices into the list of objects. Only a trial that starts part of the way in has any.
    std::set<int> carried_at_start;

    /// The medians, over the monsters that are in rooms.
    int typical_attack = 0;
    int typical_hit_points = 0;

    /// Indices into the list of objects: those that lie in a room, and the keys to an exit.
    std::multimap<RoomId, int> objects_in;
    std::multimap<std::pair<RoomId, Direction>, int> keys_to;

    /// The treasures that can be reached from the start, and what they come to.
    int treasures_to_find = 0;
    long long value_to_find = 0;

    /// With an error among them, the adventure can be described but not played.
    Findings findings;

    const Room& room(RoomId id) const { return files.rooms[static_cast<std::size_t>(id)]; }
    const Links& links_of(RoomId id) const { return links[static_cast<std::size_t>(id)]; }
    RoomId beyond(RoomId id, Direction d) const { return links_of(id).exits[index_of(d)]; }
    const Monster* monster_in(RoomId id) const;
    const Treasure* treasure_in(RoomId id) const;
};

/// Whether the folder has any of an adventure's files, and so was meant to be one.
bool looks_like_adventure(const Volume& folder);

/// Only its name, files and findings: nothing is joined up, and nothing is left out. `from` is the
/// encoding that the user named.
Adventure read_adventure(const Volume& folder, std::optional<Encoding> from = std::nullopt);
Adventure load_adventure(const Volume& folder, std::optional<Encoding> from = std::nullopt);

} // namespace coverdisc::advent
