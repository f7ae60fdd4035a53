#include "mapmaker/pictures/tiles.hpp"

#include "roms-free/roms.hpp"

#include <fmt/core.h>

namespace coverdisc::mapmaker {
namespace {

std::optional<Ink> ink_for(char symbol) {
    constexpr std::string_view symbols = "#owaudp";
    constexpr std::array inks{Ink::line,      Ink::white,       Ink::wood, Ink::arch,
                              Ink::stairs_up, Ink::stairs_down, Ink::coat};
    const std::size_t index = symbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional{inks[index]};
}

/// Enlarging thickens some lines, but shrinking would lose them.
int drawn_size_for(int size) {
    for (const int drawn : {16, 8, 6}) {
        if (drawn <= size) {
            return drawn;
        }
    }
    return 4;
}

} // namespace

Tile make_tile(std::string_view name, int size) {
    static const ArtSheet sheet = roms::art("mapmaker/tiles.txt");
    const Art& art = sheet.at(fmt::format("{}-{}", name, drawn_size_for(size)));
    const auto source = [&](int n) { return (2 * n + 1) * art.width() / (2 * size); };
    Tile tile{{size, size}};
    for_each_point(tile.bounds(), [&](Point p) {
        tile[p] = ink_for(art[{source(p.x), source(p.y)}]);
    });
    return tile;
}

Tile turned(const Tile& tile) {
    Tile result{tile.size()};
    for_each_point(tile.bounds(), [&](Point p) { result[p] = tile[{p.y, p.x}]; });
    return result;
}

} // namespace coverdisc::mapmaker
