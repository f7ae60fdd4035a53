#include "formats/modern/tiled.hpp"

#include "formats/base/text.hpp"
#include "formats/modern/json_output.hpp"

#include <fmt/core.h>

namespace coverdisc {
namespace {

/// Tiled keeps 0 for a cell with no tile.
constexpr int first_tile_id = 1;
/// The release whose own files these were compared with. Every key that it writes is here, since
/// readers such as Arcade's pytiled_parser fail without them.
constexpr std::string_view tiled_version = "1.8.2";

std::string as_attribute(std::string_view text) {
    std::string escaped;
    // XML has no way at all to write most control characters.
    for (const char c : text::printable(text)) {
        const bool is_markup = c == '&' || c == '<' || c == '"';
        escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string{c};
    }
    return escaped;
}

std::string as_csv(const Grid<std::uint8_t>& tiles) {
    std::string csv;
    for_each_point(tiles.bounds(), [&](Point p) {
        if (p != Point{}) {
            csv += ',';
        }
        if (p.x == 0) {
            csv += '\n';
        }
        csv += std::to_string(first_tile_id + tiles[p]);
    });
    return csv;
}

} // namespace

std::string write_tmx(const TiledMap& map) {
    const int size = map.tile_size;
    const auto count = std::ssize(map.tile_types);
    std::string xml = fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="{8}" orientation="orthogonal" renderorder="right-down"
     width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}" infinite="0"
     nextlayerid="3" nextobjectid="{3}">
 <tileset firstgid="{4}" name="cells" tilewidth="{2}" tileheight="{2}" tilecount="{5}" columns="{5}">
  <image source="{6}" width="{7}" height="{2}"/>
)",
        map.tiles.width(), map.tiles.height(), size, map.objects.size() + 1, first_tile_id, count,
        as_attribute(map.tile_image), count * size, tiled_version);
    for (int id = 0; id < count; ++id) {
        xml +=
            fmt::format("  <tile id=\"{}\" type=\"{}\"/>\n", id, as_attribute(map.tile_types[id]));
    }
    xml += fmt::format(R"( </tileset>
 <layer id="1" name="cells" width="{}" height="{}">
  <data encoding="csv">{}
</data>
 </layer>
 <objectgroup id="2" name="features" visible="0" draworder="topdown">
)",
                       map.tiles.width(), map.tiles.height(), as_csv(map.tiles));
    int id = 0;
    for (const TiledMap::Object& object : map.objects) {
        xml += fmt::format(
            R"(  <object id="{0}" name="" type="{1}" x="{2}" y="{3}" width="{4}" height="{4}")"
            R"( rotation="0"/>)"
            "\n",
            ++id, as_attribute(object.type), object.cell.x * size, object.cell.y * size, size);
    }
    return xml + " </objectgroup>\n</map>\n";
}

std::string write_tmj(const TiledMap& map) {
    const int size = map.tile_size;
    const auto count = std::ssize(map.tile_types);

    JsonArray types;
    for (const std::string& type : map.tile_types) {
        types.emplace_back(JsonObject{{"id", types.size()}, {"type", type}});
    }
    std::vector<int> data;
    for (const std::uint8_t tile : map.tiles.cells()) {
        data.push_back(first_tile_id + tile);
    }
    JsonArray objects;
    for (const TiledMap::Object& object : map.objects) {
        objects.emplace_back(JsonObject{{"id", objects.size() + 1},
                                        {"name", ""},
                                        {"type", object.type},
                                        {"x", object.cell.x * size},
                                        {"y", object.cell.y * size},
                                        {"width", size},
                                        {"height", size},
                                        {"rotation", 0},
                                        {"visible", true}});
    }

    JsonObject json{{"type", "map"},
                    {"version", "1.8"},
                    {"tiledversion", tiled_version},
                    {"compressionlevel", -1},
                    {"orientation", "orthogonal"},
                    {"renderorder", "right-down"},
                    {"width", map.tiles.width()},
                    {"height", map.tiles.height()},
                    {"tilewidth", size},
                    {"tileheight", size},
                    {"infinite", false},
                    {"nextlayerid", 3},
                    {"nextobjectid", map.objects.size() + 1}};
    const JsonObject tile_set{{"firstgid", first_tile_id},
                              {"name", "cells"},
                              {"tilewidth", size},
                              {"tileheight", size},
                              {"tilecount", count},
                              {"columns", count},
                              {"margin", 0},
                              {"spacing", 0},
                              {"image", map.tile_image},
                              {"imagewidth", count * size},
                              {"imageheight", size},
                              {"tiles", types}};
    const JsonObject cells{{"id", 1},
                           {"type", "tilelayer"},
                           {"name", "cells"},
                           {"x", 0},
                           {"y", 0},
                           {"width", map.tiles.width()},
                           {"height", map.tiles.height()},
                           {"visible", true},
                           {"opacity", 1},
                           {"data", data}};
    const JsonObject features{{"id", 2},
                              {"type", "objectgroup"},
                              {"name", "features"},
                              {"draworder", "topdown"},
                              {"x", 0},
                              {"y", 0},
                              {"visible", false},
                              {"opacity", 1},
                              {"objects", objects}};
    json["tilesets"] = JsonArray{tile_set};
    json["layers"] = JsonArray{cells, features};
    return json.text() + '\n';
}

} // namespace coverdisc
