#include "risk/editor/state_json.hpp"

#include "formats/base/text.hpp"
#include "formats/modern/json_output.hpp"
#include "risk/making/describe.hpp"

namespace coverdisc::risk::editor {
namespace {

Json ink_of(const EditorTools& tools) {
    if (tools.ink() == making::ground::sea) {
        return "sea";
    }
    if (!tools.chosen()) {
        return tools.ink() == making::ground::border ? "border" : "neutral";
    }
    const Territories order = making::in_file_order(tools.draft());
    return 1 + (std::ranges::find(order, tools.ink()) - order.begin());
}

} // namespace

std::string state_json(const Document& document, const EditorTools& tools,
                       const std::string& game) {
    const Map& map = document.map();
    const Point origin = tools.view().origin();
    const std::optional<Point> cursor = tools.cursor();
    JsonArray territories;
    for (const Territory t : map.board.territories()) {
        territories.emplace_back(JsonObject{
            {"name", map.name_of(t)},
            {"neighbours", map.data.territories[t.index].neighbours},
            {"pixels", map.survey.pixels[t]},
            {"number", JsonArray{map.survey.number_at[t].x, map.survey.number_at[t].y}}});
    }
    JsonArray regions;
    for (const riscos::MapData::Region& region : map.data.regions) {
        regions.emplace_back(
            JsonObject{{"last", region.last}, {"name", region.name}, {"bonus", region.bonus}});
    }
    JsonArray findings;
    for (const Finding& finding : map.findings) {
        findings.emplace_back(describe(finding));
    }
    return JsonObject{
        {"tool", text::lower_case(tool_names[static_cast<int>(tools.tool())])},
        {"ink", ink_of(tools)},
        {"changed", document.is_changed()},
        {"view", JsonObject{{"x", origin.x}, {"y", origin.y}, {"zoom", tools.view().zoom()}}},
        {"cursor", cursor ? Json(JsonArray{cursor->x, cursor->y}) : Json()},
        {"territories", territories},
        {"regions", regions},
        {"findings", findings},
        {"game", Json::from_text(game)}}
        .text();
}

} // namespace coverdisc::risk::editor
