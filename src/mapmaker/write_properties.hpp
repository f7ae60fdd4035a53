// The demo's Write Properties: settings as code to paste into a project of one's own.
#pragma once

#include "mapmaker/generator/settings.hpp"

#include <string>

namespace coverdisc::mapmaker {

/// Calls to the original module, which has no seed.
std::string as_realbasic(const Settings& settings);

/// An include, and a function `dig` that makes this very dungeon with the library.
std::string as_cpp(const Settings& settings);

/// One line, which leaves out the properties that are at their defaults.
std::string as_command_line(const Settings& settings);

} // namespace coverdisc::mapmaker
