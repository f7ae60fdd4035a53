#pragma once

#include "advent/telling/prose.hpp"
#include "advent/workshop/draft.hpp"
#include "advent/workshop/review.hpp"

#include <memory>

namespace coverdisc::advent::workshop {

/// What all of the workshop's windows show and change.
struct Editing {
    Draft draft;
    /// The chosen square, which need not have a room.
    Coordinates cursor = start_coordinates;
    /// Null at first, and a little behind the draft while it is being changed.
    std::shared_ptr<const Review> review;

    const Room* room() const { return draft.room(cursor); }

    /// Its name, or else its coordinates.
    std::string name_of(Coordinates at) const {
        const Room* const there = draft.room(at);
        return there == nullptr || there->description.empty() ? to_string(at)
                                                              : name_of_room(there->description);
    }

    Draft& edit(std::string name) {
        draft.begin_edit(std::move(name), cursor);
        return draft;
    }

    /// For typing, which is undone all at once.
    Draft& go_on_editing(std::string name) {
        draft.begin_edit(std::move(name), cursor, true);
        return draft;
    }
};

} // namespace coverdisc::advent::workshop
