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

std::size_t count_objects(const TiledMap& map) {
    std::size_t count = 0;
    for (const TiledMap::Layer& layer : map.layers) {
        count += layer.objects.size();
    }
    return count;
}

std::string object_as_xml(const TiledMap::Object& object, int id, int size) {
    const Rect cells = object.cells;
    std::string xml = fmt::format(
        R"(  <object id="{}" name="{}" type="{}" x="{}" y="{}" width="{}" height="{}" rotation="0")",
        id, as_attribute(object.name), as_attribute(object.type), cells.x * size, cells.y * size,
        cells.width * size, cells.height * size);
    if (object.properties.empty()) {
        return xml + "/>\n";
    }
    xml += "><properties>";
    for (const auto& [name, value] : object.properties) {
        xml += fmt::format(R"(<property name="{}" value="{}"/>)", as_attribute(name),
                           as_attribute(value));
    }
    return xml + "</properties></object>\n";
}

JsonObject object_as_json(const TiledMap::Object& object, int id, int size) {
    JsonObject json{{"id", id},
                    {"name", object.name},
                    {"type", object.type},
                    {"x", object.cells.x * size},
                    {"y", object.cells.y * size},
                    {"width", object.cells.width * size},
                    {"height", object.cells.height * size},
                    {"rotation", 0},
                    {"visible", true}};
    JsonArray properties;
    for (const auto& [name, value] : object.properties) {
        properties.emplace_back(JsonObject{{"name", name}, {"type", "string"}, {"value", value}});
    }
    if (!properties.empty()) {
        json["properties"] = properties;
    }
    return json;
}

} // namespace

std::string write_tmx(const TiledMap& map) {
    const int size = map.tile_size;
    const auto count = std::ssize(map.tile_types);
    std::string xml = fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="{8}" orientation="orthogonal" renderorder="right-down"
     width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}" infinite="0"
     nextlayerid="{9}" nextobjectid="{3}">
 <tileset firstgid="{4}" name="cells" tilewidth="{2}" tileheight="{2}" tilecount="{5}" columns="{5}">
  <image source="{6}" width="{7}" height="{2}"/>
)",
        map.tiles.width(), map.tiles.height(), size, count_objects(map) + 1, first_tile_id, count,
        as_attribute(map.tile_image), count * size, tiled_version, map.layers.size() + 2);
    for (int id = 0; id < count; ++id) {
        xml +=
            fmt::format("  <tile id=\"{}\" type=\"{}\"/>\n", id, as_attribute(map.tile_types[id]));
    }
    xml += fmt::format(R"( </tileset>
 <layer id="1" name="cells" width="{}" height="{}">
  <data encoding="csv">{}
</data>
 </layer>
)",
                       map.tiles.width(), map.tiles.height(), as_csv(map.tiles));
    int object_id = 0;
    int layer_id = 1;
    for (const TiledMap::Layer& layer : map.layers) {
        xml += fmt::format(
            " <objectgroup id=\"{}\" name=\"{}\" visible=\"0\" draworder=\"topdown\">\n",
            ++layer_id, as_attribute(layer.name));
        for (const TiledMap::Object& object : layer.objects) {
            xml += object_as_xml(object, ++object_id, size);
        }
        xml += " </objectgroup>\n";
    }
    return xml + "</map>\n";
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
                    {"nextlayerid", map.layers.size() + 2},
                    {"nextobjectid", count_objects(map) + 1}};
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
    JsonArray layers{cells};
    int object_id = 0;
    for (const TiledMap::Layer& layer : map.layers) {
        JsonArray objects;
        for (const TiledMap::Object& object : layer.objects) {
            objects.emplace_back(object_as_json(object, ++object_id, size));
        }
        layers.emplace_back(JsonObject{{"id", layers.size() + 1},
                                       {"type", "objectgroup"},
                                       {"name", layer.name},
                                       {"draworder", "topdown"},
                                       {"x", 0},
                                       {"y", 0},
                                       {"visible", false},
                                       {"opacity", 1},
                                       {"objects", objects}});
    }
    json["tilesets"] = JsonArray{tile_set};
    json["layers"] = layers;
    return json.text() + '\n';
}

} // namespace coverdisc
