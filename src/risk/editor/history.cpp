#include "risk/editor/history.hpp"

#include <utility>

namespace coverdisc::risk::editor {
namespace {

/// About 500 steps of a map that fills the screen, in 160 MB.
constexpr std::size_t most_pixels_kept = 32'000'000;
constexpr std::size_t fewest_versions_kept = 4;

} // namespace

History::History(Draft first) : versions_{std::make_shared<const Draft>(std::move(first))} {}

void History::add(Draft draft) {
    if (draft == *now()) {
        return;
    }
    const std::size_t pixels = draft.picture.cells().size();
    versions_.resize(now_ + 1);
    versions_.push_back(std::make_shared<const Draft>(std::move(draft)));
    while (versions_.size() > std::max(fewest_versions_kept, most_pixels_kept / pixels)) {
        versions_.pop_front();
    }
    now_ = versions_.size() - 1;
}

} // namespace coverdisc::risk::editor
