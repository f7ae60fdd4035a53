#pragma once

#include "shell/fonts.hpp"

#include <string>
#include <vector>

namespace coverdisc::cli {

using shell::MachineFonts;

/// The built-in fonts, with whatever `paths` lead to in their place.
MachineFonts load_fonts(const std::vector<std::string>& paths);

} // namespace coverdisc::cli
