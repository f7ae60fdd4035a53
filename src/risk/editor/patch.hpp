#pragma once

#include "risk/making/draft.hpp"

#include <cstddef>
#include <vector>

namespace coverdisc::risk::editor {

using making::Draft;

/// What turns one draft into another. Of the pixels it keeps only rows that differ, as runs.
class Patch {
public:
    /// If the drafts are the same size, their pixels must be the same outside `area`.
    Patch(const Draft& from, const Draft& to, Rect area);

    /// Whether it would change `from`.
    bool changes(const Draft& from) const;
    void apply(Draft& draft) const;
    /// Roughly.
    std::size_t bytes_used() const;

private:
    Size size_;
    std::vector<Run<acorn::ScreenByte>> picture_;
    std::vector<Run<Territory>> land_;
    std::vector<Draft::Land> territories_;
    std::vector<Draft::Region> regions_;
    Placement placement_;
};

} // namespace coverdisc::risk::editor
