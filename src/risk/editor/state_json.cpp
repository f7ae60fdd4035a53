#include "risk/editor/state_json.hpp"

#include "formats/base/text.hpp"
#include "risk/making/describe.hpp"

#include <nlohmann/json.hpp>

namespace coverdisc::risk::editor {
namespace {

using Json = nlohmann::ordered_json;

Json ink_of(const Workbench& bench) {
    if (!bench.chosen()) {
        return bench.ink() == making::ground::sea      ? "sea"
               : bench.ink() == making::ground::border ? "border"
                                                       : "neutral";
    }
    const Territories order = making::in_file_order(bench.draft());
    return 1 + (std::ranges::find(order, bench.ink()) - order.begin());
}

} // namespace

std::string state_json(const Document& document, const Workbench& bench, const std::string& game) {
    const Map& map = document.map();
    const Point origin = bench.view().origin();
    const std::optional<Point> cursor = bench.cursor();
    Json json{{"tool", text::lower_case(tool_names[static_cast<int>(bench.tool())])},
              {"ink", ink_of(bench)},
              {"changed", document.is_changed()},
              {"view", {{"x", origin.x}, {"y", origin.y}, {"zoom", bench.view().zoom()}}},
              {"cursor", cursor ? Json::array({cursor->x, cursor->y}) : Json()},
              {"territories", Json::array()},
              {"regions", Json::array()},
              {"findings", Json::array()},
              {"game", Json::parse(game)}};
    for (const Territory t : map.board.territories()) {
        json["territories"].push_back(
            {{"name", map.name_of(t)},
             {"neighbours", map.data.territories[t.index].neighbours},
             {"pixels", map.survey.pixels[t]},
             {"number", {map.survey.number_at[t].x, map.survey.number_at[t].y}}});
    }
    for (const riscos::MapData::Region& region : map.data.regions) {
        json["regions"].push_back(
            {{"last", region.last}, {"name", region.name}, {"bonus", region.bonus}});
    }
    for (const Finding& finding : map.findings) {
        json["findings"].push_back(describe(finding));
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace coverdisc::risk::editor
