#include "advent/telling/chart.hpp"
#include "advent/workshop/edits.hpp"
#include "advent/workshop/grid_window.hpp"
#include "formats/base/text.hpp"
#include "mac/art.hpp"
#include "mac/controls.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

/// Pointing along `step`, with its tip at `tip`.
void draw_arrowhead(mac::Screen& screen, Point tip, Point step) {
    for (int back = 0; back < 4; ++back) {
        const Point spread = step.x != 0 ? Point{0, back} : Point{back, 0};
        screen.paint(Rect::at(tip - step * back - spread, {2 * spread.x + 1, 2 * spread.y + 1}));
    }
}

/// There is room for few letters, and "The" tells nothing.
std::string short_name(const std::string& description) {
    const std::string name = description.empty() ? "" : name_of_room(description);
    return text::printable(name.starts_with("The ") ? name.substr(4) : name);
}

} // namespace

void GridWindow::draw(mac::Screen& screen, Look /*look*/) const {
    draw_form(screen, controls_);
    screen.paint({area().x, view().y - 1, area().width, 1});
    const mac::Clipping to_paper{screen, view()};
    const Rect squares = squares_in_view().inset(-1);
    for_each_point(squares, [&](Point square) { draw_square(screen, square); });
    for_each_point(squares, [&](Point square) {
        draw_way(screen, square, Direction::east);
        draw_way(screen, square, Direction::south);
    });
    if (editing_->draft.rooms().size() < 3) {
        constexpr std::string_view advice = "Click a square to make a room. Drag from room to room "
                                            "to join them. Click a way to lock it.";
        const mac::Font& font = screen.fonts().label;
        const Rect note = Rect{view().x, view().y + 8, view().width, 17}.centred(
            {mac::string_width(font, advice) + 14, 17});
        screen.box(note);
        screen.draw_string(note.top_left() + Point{7, 12}, advice, font);
    }
}

void GridWindow::draw_square(mac::Screen& screen, Point square) const {
    const Coordinates at = coordinates_of(square);
    const Rect box = box_of(square);
    const Room* const room = editing_->draft.room(at);
    if (room != nullptr) {
        screen.box(box);
        draw_contents(screen, *room, box);
    } else if (is_on_the_grid(at)) {
        constexpr mac::Pattern dots{0x88, 0x44, 0x22, 0x11, 0x88, 0x44, 0x22, 0x11};
        screen.fill(box, dots);
        screen.erase(box.inset(1));
    }
    if (at == editing_->cursor && room != nullptr) {
        screen.invert(box.inset(1));
    } else if (at == editing_->cursor) {
        screen.fill(box, mac::patterns::light_grey);
    }
}

void GridWindow::draw_contents(mac::Screen& screen, const Room& room, Rect box) const {
    const mac::Font& font = screen.fonts().label;
    screen.draw_string(box.top_left() + Point{2, 10},
                       shortened(font, short_name(room.description), box.width - 3), font);
    Point next{box.x + 2, box.bottom() - 9};
    const auto mark_if = [&](bool applies, std::string_view icon) {
        if (applies) {
            screen.copy_bits(std::exchange(next, next + Point{8, 0}), mac::icon(icon));
        }
    };
    const Draft& draft = editing_->draft;
    mark_if(room.at == start_coordinates, "you");
    mark_if(room.monster.key.has_value(), "monster");
    mark_if(room.treasure.key.has_value(), "treasure");
    mark_if(std::ranges::count(draft.lists().objects, room.at, &Object::at) > 0, "object");
    mark_if(room.exits[index_of(Direction::up)], "up");
    mark_if(room.exits[index_of(Direction::down)], "down");
    if (editing_->review && editing_->review->faulty_rooms.contains(room.at)) {
        screen.paint({box.right() - 4, next.y, 2, 4});
        screen.paint({box.right() - 4, next.y + 5, 2, 2});
    }
}

void GridWindow::draw_way(mac::Screen& screen, Point square, Direction direction) const {
    const Way way = way_from(editing_->draft, coordinates_of(square), direction);
    if (!way.exists()) {
        return;
    }
    const Point step = cell_step(direction);
    const Rect near = box_of(square);
    const Rect far = box_of(square + step);
    const Point middle = near.centre();
    const Point first =
        step.x != 0 ? Point{near.right(), middle.y} : Point{middle.x, near.bottom()};
    const Point last = step.x != 0 ? Point{far.x - 1, middle.y} : Point{middle.x, far.y - 1};
    const Rect line = Rect::at(first, {last.x - first.x + 1, last.y - first.y + 1});
    const Point across{step.y, step.x};
    if (way.leads_out && way.leads_back) {
        screen.paint(
            Rect::at(first - across, {line.width + 2 * across.x, line.height + 2 * across.y}));
    } else {
        screen.paint(line);
        draw_arrowhead(screen, way.leads_out ? last : first, way.leads_out ? step : step * -1);
    }
    if (way.key) {
        const mac::Bits& padlock = mac::icon("padlock");
        screen.copy_bits(line.centred(padlock.size()).top_left() - across * 7, padlock);
    }
}

} // namespace coverdisc::advent::workshop
