// The demo's Write Properties: settings as code to paste into a project of one's own.
#pragma once

#include "core/link.hpp"
#include "mapmaker/generator/settings.hpp"

#include <string>

namespace coverdisc::mapmaker {

/// Calls to the original module, which has no seed.
std::string as_realbasic(const Settings& settings);

/// An include, and a function `dig` that makes this very dungeon with the library.
std::string as_cpp(const Settings& settings);

/// The options of `coverdisc dungeon`, less their dashes. Properties at their defaults are left
/// out.
LinkFields as_options(const Settings& settings, bool is_stocked = false);

/// The same as one line.
std::string as_command_line(const Settings& settings, bool is_stocked = false);

} // namespace coverdisc::mapmaker
