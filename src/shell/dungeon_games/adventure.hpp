#pragma once

#include "formats/advent/files.hpp"
#include "formats/base/files.hpp"
#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::shell {

/// With `most_squares_across`, this keeps every coordinate within AdVent's 999.
inline constexpr int most_storeys = 20;

/// AdVent's four files, for `top` and the storeys that its stairs lead down to. Throws InputError,
/// about `folder`, if the dungeon is too small or lacks the stairs.
advent::AdventureFiles adventure_in(const mapmaker::Dungeon& top, int storeys,
                                    const std::string& folder);
/// The same, written out.
Files dungeon_as_adventure(const mapmaker::Dungeon& top, int storeys, const std::string& folder);

} // namespace coverdisc::shell
