// Where a volume has no room for what an Acorn or a Mac knew about a file, it is kept in another
// file alongside:
//   name.inf                   an Acorn file's name and its two words
//   ._name, name.rsrc          AppleDouble, as macOS and unar name it
//   .AppleDouble/name          the same, from Netatalk
//   .rsrc/name, .finf/name     a bare resource fork and Finder info, from Basilisk II
#pragma once

#include "formats/volumes/entry.hpp"

namespace coverdisc {

inline constexpr std::string_view companion_prefix = "._";
inline constexpr std::string_view companion_ending = ".rsrc";

/// Merges each sidecar into its file. One that cannot be understood stays a file of its own.
Entries merge_sidecars(Entries entries);

} // namespace coverdisc
