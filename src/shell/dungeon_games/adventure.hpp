#pragma once

#include "formats/advent/files.hpp"
#include "formats/base/files.hpp"
#include "mapmaker/generator/dungeon.hpp"
#include "mapmaker/stocking/tables.hpp"

namespace coverdisc::shell {

/// An adventure in `top` and the storeys that its stairs lead down to. Throws InputError,
/// about `folder`, if the dungeon is too small or lacks the stairs.
advent::AdventureFiles adventure_in(const mapmaker::Dungeon& top, int storeys,
                                    const std::string& folder, const mapmaker::Tables& tables = {});
/// The same, written out.
Files dungeon_as_adventure(const mapmaker::Dungeon& top, int storeys, const std::string& folder,
                           const mapmaker::Tables& tables = {});

} // namespace coverdisc::shell
