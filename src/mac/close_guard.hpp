#pragma once

#include "core/event.hpp"

#include <optional>
#include <variant>

namespace coverdisc::mac {

/// Closing a window can bring another's close box under the pointer, where the second half of a
/// double click would close that too. This blocks such clicks until the pointer has left the first
/// box.
class CloseGuard {
public:
    void raise(Rect close_box) { box_ = close_box; }
    bool is_raised() const { return box_.has_value(); }

    void watch(const Event& event) {
        const auto* move = std::get_if<event::PointerMoved>(&event);
        if (move != nullptr && box_ && !box_->contains(move->at)) {
            box_.reset();
        }
    }

private:
    std::optional<Rect> box_;
};

} // namespace coverdisc::mac
