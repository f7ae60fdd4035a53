#pragma once

#include "acorn/painter.hpp"
#include "formats/base/image.hpp"
#include "formats/volumes/volume.hpp"

#include <optional>
#include <string_view>

namespace coverdisc::shell::launcher {

/// The desktop's icons are 68 OS units high, and at most twice as wide.
inline constexpr Size largest_icon{34, 17};

/// One of those in roms-free/acorn/launcher.txt; empty if there is none of that name.
Image stock_icon(std::string_view name);

/// The sprite in an application directory's !Sprites that has its name, or else the first. Empty
/// if there is none that can be read.
Image application_icon(const Volume& folder);

/// A picture in mode 13's colours, with a mask.
class Icon {
public:
    Icon() = default;
    explicit Icon(const Image& image);

    bool empty() const { return colours_.cells().empty(); }
    /// In the middle of `area`.
    void draw(acorn::Painter& painter, Rect area) const;

private:
    Grid<std::optional<acorn::Colour>> colours_;
};

} // namespace coverdisc::shell::launcher
