#include "shell/dungeon_risk_map.hpp"

#include "acorn/font.hpp"
#include "core/random.hpp"
#include "formats/findings.hpp"
#include "formats/riscos/map_data.hpp"
#include "formats/riscos/sprite.hpp"
#include "formats/text.hpp"
#include "risk/map/conventions.hpp"
#include "risk/screens/panel.hpp"
#include "shell/dungeon_estates.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::shell {
namespace {

namespace limits = risk::original_limits;
using riscos::MapData;

constexpr std::array<std::string_view, limits::most_territories> room_names{
    "Armoury",    "Bakehouse",  "Barracks",   "Bath House",  "Belfry",    "Brewery",
    "Buttery",    "Catacomb",   "Chantry",    "Chapel",      "Cistern",   "Cloister",
    "Cold Store", "Crypt",      "Dairy",      "Dormitory",   "Forge",     "Foundry",
    "Gallery",    "Gatehouse",  "Granary",    "Great Hall",  "Guardroom", "Infirmary",
    "Kennels",    "Kitchen",    "Laboratory", "Larder",      "Laundry",   "Library",
    "Map Room",   "Menagerie",  "Mint",       "Ossuary",     "Oubliette", "Pantry",
    "Refectory",  "Reliquary",  "Sanctum",    "Scriptorium", "Scullery",  "Shrine",
    "Stables",    "Still Room", "Tannery",    "Throne Room", "Treasury",  "Vestry",
    "Well Room",  "Wine Cellar"};

constexpr std::array<std::string_view, limits::most_regions> region_names{
    "The Deeps",      "The Warrens",    "Old Workings", "King's Ward",   "Queen's Ward",
    "The Undercroft", "Goblin Quarter", "The Drips",    "Abbot's Range", "The Hollows"};

constexpr int rooms_per_region = 5;
/// Two digits, with a pixel to spare all round.
constexpr Size number_room{2 * acorn::cell + 2, acorn::cell + 2};
/// Any narrower, and a passage would be hard to follow.
constexpr int smallest_cell = 4;
constexpr int longest_side = 4096;

/// Which cells are drawn, and how large.
struct Layout {
    Rect cells;
    int cell_size = smallest_cell;

    Size size() const { return {cells.width * cell_size, cells.height * cell_size}; }
    Point cell_at(Point pixel) const {
        return cells.top_left() + mapmaker::Zoom{cell_size}.cell_at(pixel);
    }
    Rect pixels_of(Rect area) const {
        return Rect::at((area.top_left() - cells.top_left()) * cell_size,
                        {area.width * cell_size, area.height * cell_size});
    }
    /// In OS units, with the sprite at the origin.
    MapData::Position position_of(Point pixel) const {
        constexpr int unit = acorn::os_units_per_pixel;
        return {unit * pixel.x, unit * (size().height - 1 - pixel.y)};
    }
};

Layout lay_out(const Estates& estates) {
    Point least{estates.owners.width(), estates.owners.height()};
    Point most;
    for_each_point(estates.owners.bounds(), [&](Point p) {
        if (estates.owners[p] != Estates::nobody) {
            least = {std::min(least.x, p.x), std::min(least.y, p.y)};
            most = {std::max(most.x, p.x), std::max(most.y, p.y)};
        }
    });
    const Rect cells = Rect::at(least, {most.x - least.x + 1, most.y - least.y + 1}).inset(-1);

    const Size screen = risk::panel::above.size();
    int size =
        std::max(smallest_cell, std::min(screen.width / cells.width, screen.height / cells.height));
    for (const Estate& estate : estates.all) {
        size = std::max({size, 1 + (number_room.width - 1) / estate.room.width,
                         1 + (number_room.height - 1) / estate.room.height});
    }
    // Sea fills whatever the dungeon leaves of the screen.
    const Size whole{std::max(cells.width, screen.width / size),
                     std::max(cells.height, screen.height / size)};
    return {cells.centred(whole), size};
}

/// All different, and none of them one that is set aside.
mode13::Colour colour_of(int estate) {
    return {1 + estate, 64};
}

/// Land inside its border, on an island of neutral rock.
Grid<mode13::ScreenByte> paint(const Estates& estates, const Layout& layout) {
    const auto owner_at = [&](Point pixel) {
        return estates.owners.value_or(layout.cell_at(pixel), Estates::nobody);
    };
    const auto colour_at = [&](Point pixel) {
        const int owner = owner_at(pixel);
        const auto is_foreign = [&](Point away) {
            const int other = owner_at(pixel + away);
            return other != Estates::nobody && other != owner;
        };
        const auto has_land_at = [&](int reach) {
            return std::ranges::any_of(eight_ways,
                                       [&](Point way) { return is_foreign(way * reach); });
        };
        if (owner != Estates::nobody) {
            return is_foreign({1, 0}) || is_foreign({0, 1}) ? risk::border_colour
                                                            : colour_of(owner);
        }
        if (has_land_at(1)) {
            return risk::border_colour;
        }
        return has_land_at(layout.cell_size - 1) ? risk::neutral_colour : risk::sea_colour;
    };
    Grid<mode13::ScreenByte> picture{layout.size()};
    for_each_point(picture.bounds(),
                   [&](Point pixel) { picture[pixel] = to_byte(colour_at(pixel)); });
    return picture;
}

/// A region is worth more for being large, and for having many ways in to guard.
int bonus_for(const std::vector<int>& region, const std::vector<Estate>& estates) {
    const auto is_outside = [&](int estate) { return std::ranges::count(region, estate) == 0; };
    const auto gates = std::ranges::count_if(region, [&](int estate) {
        return std::ranges::any_of(estates[estate].neighbours, is_outside);
    });
    return std::max(1, static_cast<int>(std::ssize(region) + gates) / 3);
}

MapData describe(const std::vector<Estate>& estates, const Layout& layout, Random random) {
    std::vector rooms(room_names.begin(), room_names.end());
    std::vector wings(region_names.begin(), region_names.end());
    random.shuffle(rooms);
    random.shuffle(wings);

    // MapData numbers its territories region by region.
    MapData data;
    std::vector<int> order;
    const int regions = std::max(2, static_cast<int>(estates.size()) / rooms_per_region);
    for (const std::vector<int>& region : group_estates(estates, regions)) {
        order.insert(order.end(), region.begin(), region.end());
        data.regions.push_back({static_cast<int>(order.size()),
                                std::string{wings[data.regions.size()]},
                                bonus_for(region, estates)});
    }
    for (const int index : order) {
        const Rect room = layout.pixels_of(estates[index].room);
        MapData::Territory territory{
            .name = std::string{rooms[index]},
            .colour = colour_of(index),
            .floods = {layout.position_of(room.centre())},
            .number = layout.position_of(room.centred(number_room).inset(1).top_left())};
        for (const int neighbour : estates[index].neighbours) {
            territory.neighbours.push_back(
                1 + static_cast<int>(std::ranges::find(order, neighbour) - order.begin()));
        }
        data.territories.push_back(territory);
    }
    return data;
}

} // namespace

Files dungeon_as_risk_map(const mapmaker::Dungeon& dungeon, const std::string& folder) {
    const Estates estates =
        find_estates(dungeon, limits::most_territories, limits::most_neighbours);
    if (std::ssize(estates.all) < limits::fewest_territories) {
        throw InputError(
            folder, "",
            fmt::format("the dungeon is too small: it has {}, and a !Risk map needs {}; "
                        "try a larger size, a higher level or a lower CorridorChance",
                        text::counted(std::ssize(estates.all), "room"),
                        limits::fewest_territories));
    }
    const Layout layout = lay_out(estates);
    if (const Size size = layout.size(); std::max(size.width, size.height) > longest_side) {
        throw InputError(
            folder, "",
            fmt::format("for a number to fit its smallest room, the map would be {} by {} "
                        "pixels; try shorter corridors, or rooms more alike in size",
                        size.width, size.height));
    }
    const MapData data = describe(estates.all, layout, Random{dungeon.settings.seed});
    return {{fmt::format("{},436", risk::map_data_file), write_map_data(data)},
            {fmt::format("{},ff9", risk::sprites_file),
             riscos::write_sprite_file(risk::map_sprite_name, paint(estates, layout))}};
}

} // namespace coverdisc::shell
