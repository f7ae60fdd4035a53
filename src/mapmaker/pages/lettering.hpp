#pragma once

#include "formats/modern/html.hpp"
#include "mapmaker/pictures/styles.hpp"

namespace coverdisc::mapmaker {

/// `words` drawn in the machine's own bitmap font, with the text itself kept for searching and for
/// screen readers. They are only text if the font lacks any of their letters.
Html in_period_lettering(const std::string& words, Style style);

} // namespace coverdisc::mapmaker
