// What stands in for ROMs and lost discs: the folders beside this file, built into the program.
#pragma once

#include "formats/base/text_art.hpp"
#include "formats/volumes/embedded.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace coverdisc::roms {

/// Defined in the source file that tools/embed.cpp writes.
std::span<const EmbeddedFile> files();

/// One of the folders, such as "maps".
Volume folder(std::string_view name);

/// The pictures in a text art file, such as "acorn/dice.txt".
ArtSheet art(std::string_view path);

} // namespace coverdisc::roms
