// A dungeon as rows of characters.
#pragma once

#include "formats/base/bytes.hpp"
#include "mapmaker/generator/dungeon.hpp"

#include <optional>
#include <string>

namespace coverdisc::mapmaker {

/// In the order of `all_cells`.
inline constexpr std::string_view cell_symbols = "#.,+'<>";

constexpr char symbol_of(Cell cell) {
    return cell_symbols[static_cast<std::size_t>(cell)];
}

std::optional<Cell> cell_for(char symbol);

std::string row_text(const Dungeon& dungeon, int y);
/// Every row, each ending in a line feed.
Bytes to_text(const Dungeon& dungeon);
/// Adds the rows to `bytes` without a second copy, since they may run to hundreds of megabytes.
void append_rows(Bytes& bytes, const Dungeon& dungeon, std::string_view between,
                 std::string_view after);

} // namespace coverdisc::mapmaker
