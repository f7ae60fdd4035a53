#pragma once

#include "formats/mac/font.hpp"

#include <string>
#include <vector>

namespace coverdisc::mac {

/// One plain size of one family, not yet decoded.
struct FontEntry {
    std::string family;
    int size = 0;
    ByteView resource; ///< For read_font().
};

/// The bitmap fonts in the resource fork of a System file or a font suitcase.
std::vector<FontEntry> list_fonts(ByteView fork, const std::string& file);

} // namespace coverdisc::mac
