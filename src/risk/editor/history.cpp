#include "risk/editor/history.hpp"

#include <utility>

namespace coverdisc::risk::editor {

History::History(Draft first) : draft_(std::move(first)), working_copy_(draft_) {}

void History::commit(Rect area) {
    Patch forward{draft_, working_copy_, area};
    if (!forward.changes(draft_)) {
        return;
    }
    Patch back{working_copy_, draft_, area};
    forward.apply(draft_);
    while (can_redo()) {
        changes_.pop_back();
    }
    ++latest_.number;
    changes_.push_back({std::move(forward), std::move(back), now_, latest_});
    now_ = latest_;
    forget_oldest_changes();
    done_ = changes_.size();
}

void History::revert(Rect area) {
    Patch{working_copy_, draft_, area}.apply(working_copy_);
}

void History::undo() {
    if (can_undo()) {
        const Change& change = changes_[--done_];
        go_to(change.before, change.back);
    }
}

void History::redo() {
    if (can_redo()) {
        const Change& change = changes_[done_++];
        go_to(change.after, change.forward);
    }
}

void History::go_to(Version version, const Patch& patch) {
    patch.apply(draft_);
    patch.apply(working_copy_);
    now_ = version;
}

void History::forget_oldest_changes() {
    constexpr std::size_t most_bytes = 160'000'000;
    constexpr std::size_t fewest_changes = 3;
    std::size_t bytes = 0;
    for (const Change& change : changes_) {
        bytes += change.bytes_used();
    }
    while (bytes > most_bytes && changes_.size() > fewest_changes) {
        bytes -= changes_.front().bytes_used();
        changes_.pop_front();
    }
}

} // namespace coverdisc::risk::editor
