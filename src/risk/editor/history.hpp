#pragma once

#include "risk/editor/patch.hpp"

#include <deque>
#include <utility>

namespace coverdisc::risk::editor {

/// Names the draft as it stood at one time. Undo and redo bring back earlier names. No draft has
/// the default one.
struct Version {
    int number = 0;

    bool operator==(const Version&) const = default;
};

/// A draft, and the changes that can be undone and redone. It never copies the whole draft, which
/// for a large map is 40 MB.
class History {
public:
    explicit History(Draft first);

    /// As of the last commit.
    const Draft& draft() const { return draft_; }
    Version now() const { return now_; }

    /// A second copy of the draft, in which to make the next change.
    Draft& working_copy() { return working_copy_; }
    const Draft& working_copy() const { return working_copy_; }
    /// Keeps the working copy's changes, if it has any, as one step. Only pixels within `area` are
    /// looked at.
    void commit(Rect area);
    void commit() { commit(working_copy_.land.bounds()); }
    /// Replaces the whole draft, as one step.
    void add(Draft draft) {
        working_copy_ = std::move(draft);
        commit();
    }
    /// Drops the working copy's changes.
    void revert(Rect area);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < changes_.size(); }
    /// The working copy must have no changes.
    void undo();
    void redo();

private:
    struct Change {
        Patch forward;
        Patch back;
        Version before;
        Version after;

        std::size_t bytes_used() const { return forward.bytes_used() + back.bytes_used(); }
    };

    void go_to(Version version, const Patch& patch);
    void forget_oldest_changes();

    Draft draft_;
    Draft working_copy_;
    Version now_{1};
    Version latest_{1};
    std::deque<Change> changes_;
    std::size_t done_ = 0; ///< The rest of the changes have been undone.
};

} // namespace coverdisc::risk::editor
