#pragma once

#include "risk/making/draft.hpp"

#include <string>

namespace coverdisc::risk::making {

/// With their type suffixes.
std::string data_file_name();
std::string sprites_file_name();

MapFiles essential_files(const Draft& draft);

/// What makes a directory an application: !Boot, !Run and !Sprites. The desktop finds the icon by
/// the name of `folder`.
Files application_files(const acorn::Pixels& picture, const std::string& folder);

/// All of them, each named with its type suffix.
Files map_files(const Draft& draft, const std::string& folder);

} // namespace coverdisc::risk::making
