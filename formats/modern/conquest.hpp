#pragma once

#include "formats/modern/foreign_map.hpp"
#include "formats/modern/sectioned_text.hpp"

namespace coverdisc {

ForeignMap read_conquest_map(const SectionedText& in);

} // namespace coverdisc
