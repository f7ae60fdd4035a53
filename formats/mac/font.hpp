#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/grid.hpp"

#include <array>
#include <optional>
#include <string>

namespace coverdisc::mac {

/// A bitmap font of one size.
struct Font {
    struct Glyph {
        int advance = 0;
        int left = 0;            ///< From the pen to the first column of dots.
        Grid<std::uint8_t> dots; ///< 1 is black. The top row is `ascent` above the baseline.
    };

    int ascent = 0;
    int descent = 0;
    int leading = 0;
    /// By Mac Roman code.
    std::array<std::optional<Glyph>, 256> glyphs;
    Glyph missing;

    const Glyph& glyph(std::optional<std::uint8_t> code) const {
        return code && glyphs[*code] ? *glyphs[*code] : missing;
    }
};

/// From a FONT or an NFNT resource, which share a layout.
Font read_font(ByteView resource, const std::string& file);

} // namespace coverdisc::mac
