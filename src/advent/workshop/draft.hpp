#pragma once

#include "advent/world/adventure.hpp"

namespace coverdisc::advent::workshop {

/// An adventure that is being written, with its history. A change costs what it changes, however
/// many rooms there are.
class Draft {
public:
    using Version = long long;

    explicit Draft(AdventureFiles files);

    const std::map<Coordinates, Room>& rooms() const { return rooms_; }
    /// Null if there is none.
    const Room* room(Coordinates at) const;
    /// All the rest. Its only rooms are those that were given twice, which are kept as they came.
    const AdventureFiles& lists() const { return lists_; }
    /// With the rooms in the order in which they were read or made.
    AdventureFiles files() const;
    Axes axes() const { return axes_; }
    Coordinates beyond(Coordinates from, Direction direction) const;
    /// Two versions are equal only if the draft is the same in both.
    Version version() const { return version_; }

    /// The changes that follow are undone together. Those of an edit that `continues` join the last
    /// edit's, if that has the same name and place, as typing does.
    void begin_edit(std::string name, Coordinates where, bool continues = false);
    /// Makes the room, if need be.
    Room& change_room(Coordinates at);
    void erase_room(Coordinates at);
    AdventureFiles& change_lists();
    void replace(AdventureFiles files);

    /// Empty if there is nothing to undo.
    std::string name_to_undo() const { return done_.empty() ? "" : done_.back().name; }
    std::string name_to_redo() const { return undone_.empty() ? "" : undone_.back().name; }
    /// Each gives the place of the edit.
    Coordinates undo() { return exchange(done_, undone_); }
    Coordinates redo() { return exchange(undone_, done_); }

private:
    /// What things were on the other side of it: before, if it is done, and after, if it is undone.
    struct Edit {
        std::string name;
        Coordinates where;
        Version version = 0;
        Axes axes;
        std::map<Coordinates, std::optional<Room>> rooms;
        std::optional<AdventureFiles> lists;
    };

    Edit& edit_in_hand();
    void remember_room(Coordinates at);
    Coordinates exchange(std::vector<Edit>& from, std::vector<Edit>& to);

    std::map<Coordinates, Room> rooms_;
    AdventureFiles lists_;
    Axes axes_;
    Version version_ = 0;
    Version last_version_ = 0;
    /// A room's `line` keeps its place in the file.
    int last_line_ = 0;

    std::vector<Edit> done_;
    std::vector<Edit> undone_;
    /// It joins `done_` with its first change.
    std::optional<Edit> begun_;
};

} // namespace coverdisc::advent::workshop
