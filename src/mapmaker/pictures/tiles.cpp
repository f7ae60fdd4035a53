#include "mapmaker/pictures/tiles.hpp"

#include "mapmaker/pictures/zoom.hpp"
#include "roms-free/roms.hpp"

#include <fmt/core.h>

namespace coverdisc::mapmaker {
namespace {

std::optional<Ink> ink_for(char symbol) {
    constexpr std::string_view symbols = "#owaudpmg";
    constexpr std::array inks{Ink::line,        Ink::white, Ink::wood,    Ink::arch, Ink::stairs_up,
                              Ink::stairs_down, Ink::coat,  Ink::monster, Ink::gold};
    const std::size_t index = symbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional{inks[index]};
}

const ArtSheet& tile_sheet() {
    static const ArtSheet sheet = roms::art("mapmaker/tiles.txt");
    return sheet;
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

Tiles::Doorway make_doorway(std::string_view name, int size) {
    const Tile tile = make_tile(name, size);
    Tile turned{tile.size()};
    for_each_point(tile.bounds(), [&](Point p) { turned[p] = tile[{p.y, p.x}]; });
    return {tile, turned};
}

} // namespace

Tile make_tile(std::string_view name, int size) {
    const Art& art = tile_sheet().at(fmt::format("{}-{}", name, drawn_size_for(size)));
    const auto source = [&](int n) { return (2 * n + 1) * art.width() / (2 * size); };
    Tile tile{{size, size}};
    for_each_point(tile.bounds(), [&](Point p) {
        tile[p] = ink_for(art[{source(p.x), source(p.y)}]);
    });
    return tile;
}

Tile make_number(int number, int scale) {
    constexpr Size pitch{4, 7};
    const std::string digits = std::to_string(number);
    Tile plate{{pitch.width * static_cast<int>(digits.size()) + 1, pitch.height}, Ink::white};
    Point corner{1, 1};
    for (const char digit : digits) {
        const Art& art = tile_sheet().at(std::string{digit});
        for_each_point(art.bounds(),
                       [&](Point p) { plate[corner + p] = ink_for(art[p]).value_or(Ink::white); });
        corner.x += pitch.width;
    }
    return enlarged(plate, scale);
}

const Tiles& tiles_of_size(int size) {
    static const auto sets = [] {
        std::array<Tiles, largest_cell> all;
        for (int side = 1; side <= largest_cell; ++side) {
            all[side - 1] = {make_doorway("door", side),
                             make_doorway("open-door", side),
                             make_doorway("archway", side),
                             make_tile("stairsup", side),
                             make_tile("stairsdown", side),
                             make_tile("walker", side),
                             make_doorway("locked", side),
                             make_doorway("gate", side),
                             make_tile("secret", side),
                             {make_tile("monster", side), make_tile("trap", side),
                              make_tile("treasure", side), make_tile("key", side)}};
        }
        return all;
    }();
    return sets.at(size - 1);
}

} // namespace coverdisc::mapmaker
