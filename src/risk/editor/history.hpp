#pragma once

#include "risk/making/draft.hpp"

#include <deque>
#include <memory>

namespace coverdisc::risk::editor {

using making::Draft;

/// A draft as it stood at one time. Two are the same version if they are the same pointer.
using Version = std::shared_ptr<const Draft>;

/// The versions that can be gone back and forward through.
class History {
public:
    explicit History(Draft first);

    const Version& now() const { return versions_[now_]; }
    /// Does nothing if nothing has changed.
    void add(Draft draft);

    bool can_undo() const { return now_ > 0; }
    bool can_redo() const { return now_ + 1 < versions_.size(); }
    void undo() { now_ -= can_undo() ? 1 : 0; }
    void redo() { now_ += can_redo() ? 1 : 0; }

private:
    std::deque<Version> versions_;
    std::size_t now_ = 0;
};

} // namespace coverdisc::risk::editor
