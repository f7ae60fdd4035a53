#include "mapmaker/text.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {

std::optional<Cell> cell_for(char symbol) {
    const std::size_t index = cell_symbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional{all_cells[index]};
}

std::string row_text(const Dungeon& dungeon, int y) {
    std::string text(dungeon.cells.width(), ' ');
    const Cell* const row = &dungeon.cells[{0, y}];
    std::transform(row, row + text.size(), text.begin(), symbol_of);
    return text;
}

Bytes to_text(const Dungeon& dungeon) {
    Bytes text;
    append_rows(text, dungeon, "\n", "\n");
    return text;
}

void append_rows(Bytes& bytes, const Dungeon& dungeon, std::string_view between,
                 std::string_view after) {
    const Size size = dungeon.cells.size();
    bytes.reserve(bytes.size() + (size.width + between.size()) * size.height + after.size());
    for (int y = 0; y < size.height; ++y) {
        const std::string row = row_text(dungeon, y).append(y + 1 < size.height ? between : after);
        bytes.insert(bytes.end(), row.begin(), row.end());
    }
}

} // namespace coverdisc::mapmaker
