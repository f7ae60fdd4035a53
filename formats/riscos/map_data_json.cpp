#include "formats/riscos/map_data_json.hpp"

#include "formats/riscos/basic_data.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace coverdisc::riscos {
namespace {

Json to_json(MapData::Position position) {
    return JsonArray{position.x, position.y};
}

MapData::Position position_from_json(const JsonInput& json) {
    const auto numbers = json.items();
    if (numbers.size() != 2) {
        json.fail("it should be a pair of numbers, x and y");
    }
    return {numbers[0].integer(), numbers[1].integer()};
}

std::string read_name(const JsonInput& json) {
    try {
        Writer trial;
        print_string(trial, json.string());
    } catch (const std::invalid_argument& error) {
        json.fail(error.what());
    }
    return json.string();
}

template <class Read>
auto read_list(const JsonInput& json, Read read) {
    std::vector<decltype(read(json))> list;
    for (const JsonInput& item : json.items()) {
        list.push_back(read(item));
    }
    if (std::ssize(list) > map_data_count_limit) {
        json.fail(fmt::format("it is over the limit of {} items", map_data_count_limit));
    }
    return list;
}

MapData::Territory territory_from_json(const JsonInput& json) {
    return {read_name(json["name"]),
            read_list(json["neighbours"], [](const JsonInput& number) { return number.integer(); }),
            {json["colour"].integer(), json["tint"].integer()},
            read_list(json["floods"], position_from_json),
            position_from_json(json["number"])};
}

MapData::Region region_from_json(const JsonInput& json) {
    return {json["last"].integer(), read_name(json["name"]), json["bonus"].integer()};
}

} // namespace

JsonObject map_data_to_json(const MapData& data) {
    JsonArray territories;
    for (const MapData::Territory& territory : data.territories) {
        JsonArray floods;
        for (const MapData::Position flood : territory.floods) {
            floods.push_back(to_json(flood));
        }
        territories.emplace_back(JsonObject{{"name", territory.name},
                                            {"neighbours", territory.neighbours},
                                            {"colour", territory.colour.colour},
                                            {"tint", territory.colour.tint},
                                            {"floods", floods},
                                            {"number", to_json(territory.number)}});
    }
    JsonArray regions;
    for (const MapData::Region& region : data.regions) {
        regions.emplace_back(
            JsonObject{{"last", region.last}, {"name", region.name}, {"bonus", region.bonus}});
    }
    return {{"territories", one_to_a_line(territories)}, {"regions", one_to_a_line(regions)}};
}

MapData map_data_from_json(const JsonInput& json) {
    return {read_list(json["territories"], territory_from_json),
            read_list(json["regions"], region_from_json)};
}

} // namespace coverdisc::riscos
