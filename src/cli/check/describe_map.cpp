#include "cli/check/descriptions.hpp"

#include "formats/base/text.hpp"
#include "risk/map/unseen_links.hpp"

#include <fmt/format.h>

namespace coverdisc::cli {
namespace {

JsonObject fields_of(const risk::Map& map) {
    JsonArray territories;
    for (const risk::Territory t : map.board.territories()) {
        const auto& entry = map.data.territories[t.index];
        const Point number = map.survey.number_at[t];
        territories.emplace_back(
            JsonObject{{"name", entry.name},
                       {"neighbours", entry.neighbours},
                       {"colour", entry.colour.colour},
                       {"tint", entry.colour.tint},
                       {"pixels", map.survey.pixels[t]},
                       {"number", JsonObject{{"x", number.x}, {"y", number.y}}}});
    }
    JsonArray regions;
    for (const auto& region : map.data.regions) {
        regions.emplace_back(
            JsonObject{{"last", region.last}, {"name", region.name}, {"bonus", region.bonus}});
    }
    const auto& [units, origin] = map.placement;
    return {{"sprite", JsonObject{{"width", map.picture.width()},
                                  {"height", map.picture.height()},
                                  {"mode", map.sprite_mode}}},
            {"placement", JsonObject{{"units", name_of(units)}, {"x", origin.x}, {"y", origin.y}}},
            {"territories", territories},
            {"regions", regions}};
}

std::vector<std::string> lines_of(const risk::Map& map) {
    const auto& [units, origin] = map.placement;
    std::vector<std::string> lines{
        fmt::format("{}: a !Risk map of {} in {}", map.name,
                    text::counted(map.board.size(), "territory", "territories"),
                    text::counted(std::ssize(map.data.regions), "region")),
        fmt::format("Sprite: {} by {}, mode {}", map.picture.width(), map.picture.height(),
                    map.sprite_mode),
        fmt::format("Placement: {},{},{}", name_of(units), origin.x, origin.y)};
    std::optional<int> heading = -1;
    for (const risk::Territory t : map.board.territories()) {
        if (const auto index = map.board.region_of(t); index != heading) {
            heading = index;
            const auto& regions = map.board.regions();
            lines.emplace_back();
            lines.push_back(
                index ? fmt::format("{}, bonus {}", regions[*index].name, regions[*index].bonus)
                      : "In no region");
        }
        lines.push_back(fmt::format("{:4} {:24} {:6} pixels   borders {}", t.number(),
                                    map.name_of(t), map.survey.pixels[t],
                                    fmt::join(map.data.territories[t.index].neighbours, " ")));
    }
    lines.emplace_back();
    return lines;
}

} // namespace

Description describe(const risk::Map& map) {
    Findings findings = map.findings;
    for (const auto& [from, to] :
         count_errors(findings) == 0 ? unseen_links(map) : std::vector<risk::Link>{}) {
        findings.push_back(
            {Finding::Level::warning, "Sprites",
             fmt::format("territory {} ({})", from.number(), map.name_of(from)),
             fmt::format(
                 "its link with {} ({}) cannot be seen: they do not touch, and no route is drawn",
                 to.number(), map.name_of(to))});
    }
    return {findings, fields_of(map), lines_of(map)};
}

} // namespace coverdisc::cli
