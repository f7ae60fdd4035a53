#include "mapmaker/pages/svg_map.hpp"

#include "core/random.hpp"
#include "mapmaker/outlines.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

/// The drawing's units to a cell.
constexpr int unit = 20;
constexpr int hatch_angles = 6;

/// Doorways lead up and down the map, and are turned for those that lead across it.
struct Symbol {
    std::string_view name;
    std::string_view meaning;
    /// What fills the shapes that have no fill of their own.
    Ink ink;
    Html::Pattern shapes;
};

constexpr std::array map_symbols{
    Symbol{"archway", "Archway", Ink::line,
           R"(<path d="M0 6h4v8H0zM16 6h4v8h-4z" stroke="none"/>)"},
    Symbol{"door", "Door", Ink::wood, R"(<path d="M2 6h16v8H2z"/>)"},
    Symbol{"locked", "Locked door", Ink::line,
           R"(<path d="M2 5h16v10H2z"/><circle cx="10" cy="10" r="3" fill="#fff" stroke="none"/>)"},
    Symbol{"gate", "Barred gate", Ink::line,
           R"(<path d="M3.5 10h0M10 10h0M16.5 10h0" stroke-width="4.6" stroke-linecap="round"/>)"},
    Symbol{
        "secret", "Secret door", Ink::line,
        R"(<path d="M0 0h20v20H0z" stroke="none"/><path d="M14 6c-1-4-8-3.5-8 .5 0 4.5 8 2.5 8 7 0 4-7 4.5-8 .5" fill="none" stroke="#fff" stroke-width="2.6"/>)"},
    Symbol{
        "up", "Stairs up", Ink::stairs_up,
        R"(<path d="M1 1h18v18H1z"/><path d="M10 3l7 7H3z" fill="#000" stroke="none"/><path d="M1 13h18M1 16h18" stroke-width="1.2"/>)"},
    Symbol{
        "down", "Stairs down", Ink::stairs_down,
        R"(<path d="M1 1h18v18H1z"/><path d="M10 17l7-7H3z" fill="#000" stroke="none"/><path d="M1 4h18M1 7h18" stroke-width="1.2"/>)"},
    Symbol{
        "entrance", "Entrance", Ink::line,
        R"(<circle cx="10" cy="10" r="15" fill="none" stroke="#fff" stroke-width="5"/><circle cx="10" cy="10" r="15" fill="none" stroke-width="3"/>)"},
    Symbol{
        "monster", "Monster", Ink::monster,
        R"(<path d="M2 1l5 4h6l5-4v10l-3 8H5l-3-8z" stroke-width="1"/><path d="M5 8l4 2v2H5zM15 8l-4 2v2h4zM7 15h6v1.5H7z" fill="#fff" stroke="none"/>)"},
    Symbol{
        "trap", "Trap", Ink::white,
        R"(<path d="M10 2l9 16H1z" stroke-linejoin="round"/><path d="M10 8v5M10 14.5v2" stroke-width="2.2"/>)"},
    Symbol{
        "treasure", "Treasure", Ink::gold,
        R"(<path d="M5 3h10l4 5-9 10L1 8z" stroke-linejoin="round"/><path d="M1 8h18M7 8l3 10 3-10" fill="none" stroke-width="1"/>)"},
    Symbol{
        "key", "Key", Ink::gold,
        R"(<path d="M9 10h10M18 10v5M14 10v4" stroke-width="2.4"/><circle cx="5.5" cy="10" r="4" stroke-width="2.2"/>)"},
};

/// Whether a bundle of strokes with its middle here would show beside a wall.
bool is_near_the_open(const Dungeon& dungeon, Point middle) {
    constexpr int reach = 15;
    const auto is_open = [&](Point offset) {
        const Point p = middle + offset + Point{unit, unit};
        return dungeon.is_open({p.x / unit - 1, p.y / unit - 1});
    };
    return !is_open({}) &&
           std::ranges::any_of(eight_ways, [&](Point way) { return is_open(way * reach); });
}

/// Bundles of strokes, as map makers ink rock. They depend on nothing but what is open.
Html hatching(const KeyedLevel& level) {
    constexpr int pitch = 13;
    const Rect area = level.extent;
    Html bundles;
    for (int y = area.y * unit / pitch; y <= area.bottom() * unit / pitch; ++y) {
        for (int x = area.x * unit / pitch; x <= area.right() * unit / pitch; ++x) {
            Random random{static_cast<std::uint64_t>(y) << 32 | static_cast<std::uint32_t>(x)};
            const int left = x * pitch + random.between(-2, 2);
            const Point middle{left, y * pitch + random.between(-2, 2)};
            // Neighbours never slant alike.
            const int angle =
                (x + y) % 2 * hatch_angles / 2 + random.below(hatch_angles / 2 - 1) + y % 2;
            if (is_near_the_open(level.dungeon, middle)) {
                bundles += html(R"(<use href="#h{}" x="{}" y="{}"/>)", angle, middle.x, middle.y);
            }
        }
    }
    return bundles;
}

std::string outline_of(const Dungeon& dungeon) {
    std::string path;
    for (const Outline& outline : trace_outlines(dungeon)) {
        path += fmt::format("M{} {}", outline.front().x * unit, outline.front().y * unit);
        for (std::size_t corner = 1; corner + 1 < outline.size(); ++corner) {
            const Point span = outline[corner] - outline[corner - 1];
            path += fmt::format("{}{}", span.x != 0 ? 'h' : 'v', (span.x + span.y) * unit);
        }
        path += 'z';
    }
    return path;
}

/// A rectangle for each run of cells.
std::string corridors_of(const KeyedLevel& level) {
    const auto is_corridor = [&](Point p) {
        return level.dungeon.is_open(p) && !level.dungeon.is_in_room(p);
    };
    std::string path;
    for_each_point(level.extent, [&](Point p) {
        int length = 0;
        while (!is_corridor(p - Point{1, 0}) && is_corridor(p + Point{length, 0})) {
            ++length;
        }
        if (length > 0) {
            path += fmt::format("M{} {}h{}v{}h-{}z", p.x * unit, p.y * unit, length * unit, unit,
                                length * unit);
        }
    });
    return path;
}

/// Plain lines, since a pattern would be turned into pixels on its way to a printer.
std::string grid_over(Rect area) {
    std::string path;
    for (int x = area.x + 1; x < area.right(); ++x) {
        path += fmt::format("M{} {}v{}", x * unit, area.y * unit, area.height * unit);
    }
    for (int y = area.y + 1; y < area.bottom(); ++y) {
        path += fmt::format("M{} {}h{}", area.x * unit, y * unit, area.width * unit);
    }
    return path;
}

/// As near to the middle of the room as covers fewest of its symbols.
Point place_for_number(const Room& room, const Dungeon& dungeon, int height) {
    const Rect floor = room.parts.empty() ? room.area : Rect::at(room.middle(), {1, 1});
    const Point middle = floor.top_left() * unit + Point{floor.width, floor.height} * (unit / 2);
    const int width = height * 7 / 10 * static_cast<int>(std::to_string(room.number).size());
    const auto cost = [&](Point at) {
        const Point first = at - Point{width / 2, height * 2 / 5};
        const Point last = at + Point{width / 2, height * 2 / 5};
        int covered = 0;
        for_each_point({first.x / unit, first.y / unit, last.x / unit - first.x / unit + 1,
                        last.y / unit - first.y / unit + 1},
                       [&](Point p) {
                           covered += dungeon.at(p) != Cell::floor || dungeon.item_at(p) != nullptr
                                          ? 1
                                          : 0;
                       });
        return std::pair{covered, std::abs(at.x - middle.x) + std::abs(at.y - middle.y)};
    };
    Point best = middle;
    for_each_point({-3, -3, 7, 7}, [&](Point halves) {
        const Point at = middle + halves * (unit / 2);
        best = room.contains({at.x / unit, at.y / unit}) && cost(at) < cost(best) ? at : best;
    });
    return best;
}

Html view_box(Rect cells) {
    constexpr int margin = 4;
    return html("{} {} {} {}", cells.x * unit - margin, cells.y * unit - margin,
                cells.width * unit + 2 * margin, cells.height * unit + 2 * margin);
}

} // namespace

std::string SvgMapper::colour(Ink ink) const {
    const Rgb rgb = flat_colour(ink, style_);
    return fmt::format("#{:02x}{:02x}{:02x}", rgb.red, rgb.green, rgb.blue);
}

/// On paper, a wall one cell thick would pass for a corridor if it were white.
std::string SvgMapper::rock_colour() const {
    return style_ == Style::mac ? "#bbbbbb" : colour(Ink::rock);
}

Html SvgMapper::place(std::string_view symbol, Point cell, bool is_turned) {
    used_.insert(symbol);
    const Point corner = cell * unit;
    const Html turn =
        html(R"-( transform="rotate(90 {} {})")-", corner.x + unit / 2, corner.y + unit / 2);
    return html(R"(<use href="#{}" x="{}" y="{}"{}/>)", symbol, corner.x, corner.y,
                is_turned ? turn : Html{});
}

Html SvgMapper::features(const KeyedLevel& level) {
    const Dungeon& dungeon = level.dungeon;
    Html all;
    if (dungeon.stock) {
        all += place("entrance", dungeon.stock->entrance);
    }
    for_each_point(level.extent, [&](Point p) {
        const Cell cell = dungeon.at(p);
        if (is_stairs(cell)) {
            all += place(cell == Cell::stairs_up ? "up" : "down", p);
        } else if (cell == Cell::door && dungeon.door_at(p) == DoorKind::secret) {
            all += place("secret", p);
        } else if (is_doorway(cell)) {
            all += place(cell == Cell::door ? name_of(dungeon.door_at(p)) : "archway", p,
                         !dungeon.leads_north(p));
        } else if (const Item* const item = dungeon.item_at(p)) {
            all += place(item->kind_name(), p);
        }
    });
    return all;
}

Html SvgMapper::labels(const KeyedLevel& level) const {
    // They grow with the map, which shrinks to fit its page.
    const int size = std::clamp(level.extent.width * 2 / 5 + 6, 20, 36);
    Html numbers;
    for (const Room& room : level.rooms) {
        const Point middle = place_for_number(room, level.dungeon, size);
        numbers += html(R"(<text x="{}" y="{}">{}</text>)", middle.x, middle.y + size * 36 / 100,
                        room.number);
    }
    for (const auto& [cell, letter] : level.letters) {
        const bool is_beside = !level.dungeon.is_open(cell + Point{1, 0});
        const Point corner = (cell + (is_beside ? Point{1, 0} : Point{-1, 0})) * unit;
        numbers += html(R"(<text x="{}" y="{}" font-style="italic">{}</text>)", corner.x + unit / 2,
                        corner.y + unit / 2 + size / 4, letter);
    }
    if (numbers.empty()) {
        return {};
    }
    return html(
        R"(<g font-family="Charcoal,Chicago,Verdana,'DejaVu Sans',sans-serif" font-weight="bold" )"
        R"(font-size="{}" text-anchor="middle" fill="{}" stroke="#fff" stroke-width="6" )"
        R"(stroke-linejoin="round" paint-order="stroke">{}</g>)",
        size, colour(Ink::coat), numbers);
}

Html SvgMapper::shapes(const KeyedLevel& level, int id) {
    const Rect paper = level.extent.inset(-1);
    const Html rock = html(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)"
                           "\n<g>{}</g>\n",
                           paper.x * unit, paper.y * unit, paper.width * unit, paper.height * unit,
                           colour(Ink::white), hatching(level));
    const Html outline = html(R"(<defs><path id="dug{}" d="{}"/>)"
                              R"(<clipPath id="floor{}"><use href="#dug{}"/></clipPath></defs>)",
                              id, outline_of(level.dungeon), id, id);
    const Html walls = html(R"(<use href="#dug{}" fill="none" stroke="{}" stroke-width="7"/>)", id,
                            colour(Ink::line));
    const Html floor = html(
        R"-(<use href="#dug{}" fill="{}"/><g clip-path="url(#floor{})"><path d="{}" fill="{}"/>)-"
        R"(<path d="{}" fill="none" stroke="{}" stroke-opacity=".4" stroke-width="1"/>)"
        R"(<use href="#dug{}" x="1" y="1" fill="none" stroke="{}" stroke-opacity=".25" stroke-width="3"/></g>)",
        id, colour(Ink::floor), id, corridors_of(level), colour(Ink::corridor),
        grid_over(level.extent), colour(Ink::coat), id, colour(Ink::line));
    return html("{}{}\n{}{}\n<g>{}</g>\n{}\n", rock, outline, walls, floor, features(level),
                labels(level));
}

Html SvgMapper::map(const KeyedLevel& level, int id) {
    constexpr int largest_cell_in_mm = 10;
    return html(
        R"(<svg class="map" role="img" aria-label="Map" style="max-width:{}mm" viewBox="{}">{}</svg>)",
        largest_cell_in_mm * level.extent.width, view_box(level.extent), shapes(level, id));
}

Html SvgMapper::definitions() const {
    Html all;
    for (int angle = 0; angle < hatch_angles; ++angle) {
        all += html(
            R"-(<g id="h{}" transform="rotate({})"><path d="M-8-7h16v14H-8z" fill="{}"/>)-"
            R"(<path d="M-8-4.5h15M-7 0h15M-8 4.5h16" stroke="{}" stroke-width="1.2" stroke-linecap="round"/></g>)",
            angle, 10 + angle * 180 / hatch_angles, rock_colour(), colour(Ink::hatch));
    }
    for (const Symbol& symbol : map_symbols) {
        if (used_.contains(symbol.name)) {
            all += html(R"(<g id="{}" fill="{}" stroke="{}" stroke-width="2">{}</g>)", symbol.name,
                        colour(symbol.ink), colour(Ink::line), Html{symbol.shapes, {}});
        }
    }
    return html("<defs>{}</defs>\n", all);
}

Html SvgMapper::icon(std::string_view name) {
    return html(R"(<svg class="icon" aria-hidden="true" viewBox="{}">{}</svg>)",
                name == "entrance" ? "-11 -11 42 42" : "-1 -1 22 22", place(name, {}));
}

std::vector<std::pair<Html, std::string_view>> SvgMapper::legend() const {
    std::vector<std::pair<Html, std::string_view>> entries;
    for (const Symbol& symbol : map_symbols) {
        if (used_.contains(symbol.name)) {
            entries.emplace_back(SvgMapper{style_}.icon(symbol.name), symbol.meaning);
        }
    }
    return entries;
}

std::string SvgMapper::document(const KeyedLevel& level, const std::string& title) {
    const Html drawing = shapes(level, 1);
    return html(R"(<?xml version="1.0" encoding="UTF-8"?>)"
                "\n"
                R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{}">)"
                "\n<title>{}</title>\n{}{}</svg>\n",
                level.extent.width * unit + 8, level.extent.height * unit + 8,
                view_box(level.extent), title, definitions(), drawing)
        .markup();
}

} // namespace coverdisc::mapmaker
