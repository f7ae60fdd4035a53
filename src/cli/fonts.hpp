#pragma once

#include "acorn/font.hpp"
#include "mac/fonts.hpp"

#include <string>
#include <vector>

namespace coverdisc::cli {

struct MachineFonts {
    acorn::Font acorn = acorn::system_font();
    mac::Fonts mac = mac::built_in_fonts();
};

/// The built-in fonts, with whatever `files` hold in their place. Each may be for either machine.
MachineFonts load_fonts(const std::vector<std::string>& files);

} // namespace coverdisc::cli
