#include "formats/modern/universal_vtt.hpp"

#include "formats/base/base64.hpp"

#include <fmt/format.h>

#include <numbers>

namespace coverdisc {
namespace {

std::string point(double x, double y) {
    return fmt::format(R"({{"x":{},"y":{}}})", x, y);
}

template <class Item, class Write>
std::string list(const std::vector<Item>& items, Write write) {
    std::string text;
    for (const Item& item : items) {
        text += (text.empty() ? "" : ",") + write(item);
    }
    return '[' + text + ']';
}

std::string polyline(const Tabletop::Wall& wall) {
    return list(wall, [](Point corner) { return point(corner.x, corner.y); });
}

std::string portal(const Tabletop::Door& door) {
    const double x = door.cell.x + 0.5;
    const double y = door.cell.y + 0.5;
    const double half_width = door.leads_north ? 0.5 : 0;
    const double half_height = 0.5 - half_width;
    return fmt::format(
        R"({{"position":{},"bounds":[{},{}],"rotation":{:.6f},"closed":true,"freestanding":false}})",
        point(x, y), point(x - half_width, y - half_height), point(x + half_width, y + half_height),
        door.leads_north ? 0 : std::numbers::pi / 2);
}

/// Colours are AARRGGBB.
std::string torch(const Tabletop::Light& light) {
    return fmt::format(
        R"({{"position":{},"range":{},"intensity":1,"color":"ffeccd8b","shadows":true}})",
        point(light.cell.x + 0.5, light.cell.y + 0.5), light.range);
}

} // namespace

// Importers expect every key, even where it has nothing to say.
std::string write_universal_vtt(const Tabletop& tabletop) {
    return fmt::format(R"({{
"format":0.3,
"resolution":{{"map_origin":{},"map_size":{},"pixels_per_grid":{}}},
"line_of_sight":{},
"objects_line_of_sight":[],
"portals":{},
"environment":{{"baked_lighting":false,"ambient_light":"ffffffff"}},
"lights":{},
"image":"{}"
}}
)",
                       point(0, 0), point(tabletop.size.width, tabletop.size.height),
                       tabletop.pixels_per_cell, list(tabletop.walls, polyline),
                       list(tabletop.doors, portal), list(tabletop.lights, torch),
                       to_base64(tabletop.png));
}

} // namespace coverdisc
