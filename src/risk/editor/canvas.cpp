#include "risk/editor/canvas.hpp"

#include "acorn/colours.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/atlas_style.hpp"
#include "risk/making/describe.hpp"
#include "risk/making/numbers.hpp"

#include <algorithm>

namespace coverdisc::risk::editor {
namespace {

namespace colours = acorn::colours;

/// How a territory is shown: plain, or in stripes.
struct Paint {
    acorn::Colour plain;
    acorn::Colour stripe;
};

/// The Link tool stripes neighbours, and the Group tool colours by region.
Paint paint_for(const EditorTools& tools, Territory t) {
    const Draft::Land& land = tools.draft()[t];
    if (tools.tool() == Tool::group) {
        const acorn::Colour hue = land.region == Draft::no_region
                                      ? colours::mid_grey
                                      : mode13::nearest(making::hue_of(land.region));
        return {hue, land.region == tools.region() ? colours::white : hue};
    }
    const bool is_striped =
        tools.tool() == Tool::link && tools.chosen() && tools.draft().leads(tools.ink(), t);
    return {land.colour, is_striped ? colours::ink_on(land.colour) : land.colour};
}

acorn::Pixels land_in_view(const EditorTools& tools) {
    const Draft& draft = tools.draft();
    const CanvasView& view = tools.view();
    PerTerritory<Paint> paints{draft.count()};
    for (Territory t; t.index < draft.count(); ++t.index) {
        paints[t] = paint_for(tools, t);
    }
    const auto land_at = [&](Point p) { return draft.land.value_or(view.pixel_at(p), nowhere); };

    acorn::Pixels pixels{CanvasView::bounds.size()};
    for_each_point(pixels.bounds(), [&](Point p) {
        const Territory t = land_at(p);
        const auto is_abroad = [&](Point way) { return land_at(p + way) != t; };
        if (t == nowhere) {
            pixels[p] = draft.picture.value_or(view.pixel_at(p), to_byte(colours::dark_grey));
        } else if (t == tools.ink() && std::ranges::any_of(four_ways, is_abroad)) {
            pixels[p] = to_byte(colours::black);
        } else {
            pixels[p] = to_byte((p.x + p.y) % 4 == 0 ? paints[t].stripe : paints[t].plain);
        }
    });
    return pixels;
}

/// Where the game prints units, this prints the number by which findings know the territory.
void draw_numbers(acorn::Painter& painter, const EditorTools& tools) {
    int number = 0;
    for (const Territory t : making::in_file_order(tools.draft())) {
        const Rect room =
            tools.view().on_screen(Rect::at(tools.draft()[t].number, making::number_size));
        const std::string digits = std::to_string(++number);
        if (tools.draft()[t].number_follows_land && !is_number_on_land(tools.draft(), t)) {
            continue;
        }
        const Point corner = room.centred(making::number_size).top_left();
        const acorn::Colour ground = t == tools.ink() ? colours::black : paint_for(tools, t).plain;
        if (tools.tool() == Tool::number) {
            painter.outline(room.inset(-1), colours::black);
        }
        for (const Point way : eight_ways) {
            painter.text(corner + way, digits, ground);
        }
        painter.text(corner, digits, colours::ink_on(ground));
    }
}

void draw_brush(acorn::Painter& painter, const EditorTools& tools, Point centre) {
    const CanvasView& view = tools.view();
    const std::vector<Point> tip = footprint(centre, tools.brush_width());
    for (const Point pixel : tip) {
        const Rect cell = view.on_screen(Rect::at(pixel, {1, 1}));
        for (const Point way : four_ways) {
            if (std::ranges::count(tip, pixel + way) == 0) {
                painter.fill(cell.moved(way * view.zoom()).intersection(cell.inset(-1)),
                             colours::dark_blue);
            }
        }
    }
}

/// Black arms with white edges show on any colour. They stand clear of the pixel that they mark.
void draw_cursor(acorn::Painter& painter, Rect pixel) {
    constexpr int gap = 2;
    constexpr int length = 5;
    const Point middle = pixel.centre();
    for (const Rect arm : {Rect{pixel.x - gap - length, middle.y, length, 1},
                           Rect{pixel.right() + gap, middle.y, length, 1},
                           Rect{middle.x, pixel.y - gap - length, 1, length},
                           Rect{middle.x, pixel.bottom() + gap, 1, length}}) {
        painter.fill(arm.inset(-1), colours::white);
        painter.fill(arm, colours::black);
    }
}

} // namespace

void draw_canvas(acorn::Painter& painter, const EditorTools& tools) {
    painter.clip(CanvasView::bounds);
    painter.sprite({}, land_in_view(tools));
    draw_numbers(painter, tools);
    if (tools.tool() == Tool::brush && tools.pointed()) {
        draw_brush(painter, tools, *tools.pointed());
    }
    if (const std::optional<Point> cursor = tools.cursor()) {
        draw_cursor(painter, tools.view().on_screen(Rect::at(*cursor, {1, 1})));
    }
    painter.clip(acorn::screen_bounds);
}

} // namespace coverdisc::risk::editor
