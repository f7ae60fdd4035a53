#include "mapmaker/tiled_export.hpp"

#include "mapmaker/pictures/zoom.hpp"
#include "mapmaker/stocking/upkeep.hpp"

#include <fmt/format.h>

#include <set>

namespace coverdisc::mapmaker {
namespace {

TiledMap::Layer features_of(const Dungeon& dungeon) {
    TiledMap::Layer layer{"features"};
    for_each_point(dungeon.cells.bounds(), [&](Point p) {
        const Cell cell = dungeon.cells[p];
        if (is_doorway(cell) || is_stairs(cell)) {
            layer.objects.push_back({std::string{name_of(cell)}, Rect::at(p, {1, 1})});
        }
        if (cell == Cell::door) {
            layer.objects.back().properties = {{"kind", std::string{name_of(dungeon.door_at(p))}}};
        }
    });
    return layer;
}

TiledMap::Layer rooms_of(const Dungeon& dungeon) {
    TiledMap::Layer layer{"rooms"};
    for (const Room& room : find_rooms(dungeon)) {
        std::set<int> next;
        for (const Exit& exit : room.exits) {
            next.insert(exit.leads_to.begin(), exit.leads_to.end());
        }
        TiledMap::Object& object = layer.objects.emplace_back(
            TiledMap::Object{"room", room.area, std::to_string(room.number)});
        object.properties = {{"leads_to", fmt::format("{}", fmt::join(next, ","))}};
        if (const Description* const described = description_of(room, dungeon)) {
            object.properties.emplace_back("name", described->name);
            object.properties.emplace_back("description", described->text);
        }
    }
    return layer;
}

TiledMap::Layer contents_of(const Stock& stock) {
    TiledMap::Layer layer{"contents", {{"entrance", Rect::at(stock.entrance, {1, 1})}}};
    for (const auto& [at, item] : stock.items) {
        TiledMap::Object& object = layer.objects.emplace_back(
            TiledMap::Object{std::string{item.kind_name()}, Rect::at(at, {1, 1})});
        object.properties = {{"text", item.text}};
        if (item.kind == Item::Kind::key) {
            object.properties.emplace_back("opens", fmt::format("{},{}", item.door.x, item.door.y));
        } else {
            object.properties.emplace_back("rank", std::to_string(item.rank));
        }
    }
    return layer;
}

} // namespace

TiledMap to_tiled(const Dungeon& dungeon, const std::string& tile_image, bool has_rooms) {
    TiledMap map{.tiles = Grid<std::uint8_t>{dungeon.cells.size()},
                 .tile_size = largest_cell,
                 .tile_image = tile_image,
                 .layers = {features_of(dungeon)}};
    for (const Cell cell : all_cells) {
        map.tile_types.emplace_back(name_of(cell));
    }
    for_each_point(map.tiles.bounds(),
                   [&](Point p) { map.tiles[p] = static_cast<std::uint8_t>(dungeon.cells[p]); });
    if (has_rooms) {
        map.layers.push_back(rooms_of(dungeon));
    }
    if (dungeon.stock) {
        map.layers.push_back(contents_of(*dungeon.stock));
    }
    return map;
}

} // namespace coverdisc::mapmaker
