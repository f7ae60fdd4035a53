// The changes that keep an adventure's parts in step with one another. Each belongs in an edit.
#pragma once

#include "advent/workshop/draft.hpp"

namespace coverdisc::advent::workshop {

/// One room, with nothing in it.
AdventureFiles blank_adventure();

bool is_on_the_grid(Coordinates at);

/// What joins a room to the next, as seen from the first.
struct Way {
    bool leads_out = false;
    bool leads_back = false;
    std::optional<std::string> key; ///< Its name, if the way is locked.

    bool exists() const { return leads_out || leads_back; }
    bool operator==(const Way&) const = default;
};

Way way_from(const Draft& draft, Coordinates from, Direction direction);
/// Makes whichever of the two rooms it needs. A new key lies in the first room of the adventure.
void set_way(Draft& draft, Coordinates from, Direction direction, const Way& way);
/// Both ways, keeping any lock.
void join(Draft& draft, Coordinates from, Direction direction);

/// With the ways to it, and the objects in it.
void delete_room(Draft& draft, Coordinates at);

/// Each gives the new one's place in its list, or nothing if there are no keys left.
std::optional<int> add_monster(Draft& draft);
std::optional<int> add_treasure(Draft& draft);
/// From the list, and from every room.
void delete_monster(Draft& draft, int index);
void delete_treasure(Draft& draft, int index);

/// AdVent 0.5 ends a description at a slash, and a record's at a quote. These put in characters
/// that look much the same.
std::string safe_in_prose(std::string_view typed);
std::string safe_in_record(std::string_view typed);

/// Joins up the lines that were broken only because they were full, so that they can wrap again.
std::string unwrapped(std::string_view lines);

} // namespace coverdisc::advent::workshop
