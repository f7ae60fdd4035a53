#pragma once

#include "acorn/font.hpp"
#include "formats/volumes/place.hpp"
#include "mac/fonts.hpp"

namespace coverdisc::shell {

struct MachineFonts {
    acorn::Font acorn = acorn::system_font();
    mac::Fonts mac = mac::built_in_fonts();
};

/// Takes what `place` has: it may be an Acorn font file, a Mac resource file, or a disc, archive or
/// folder with a System file or font suitcases on it. Throws InputError if it has no font.
void take_fonts(MachineFonts& fonts, const Place& place, const Access& access);

} // namespace coverdisc::shell
