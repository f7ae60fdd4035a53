#include "advent/screens/map_window.hpp"

#include "advent/telling/prose.hpp"
#include "mac/art.hpp"
#include "mac/controls.hpp"
#include "mac/desktop.hpp"
#include "ui/navigation.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::advent {
namespace {

using Mark = ChartedRoom::Mark;

constexpr int compass_panel_width = 142;
constexpr Size room_pitch{32, 16};
constexpr Size room_size{25, 11};

Point to_pixels(Point cell) {
    return {cell.x * room_pitch.width, cell.y * room_pitch.height};
}

/// From the room's wall to half way across the gap: a passage that is known to go both ways has
/// both halves, and one that does not ends in an arrow.
void draw_passage(mac::Screen& screen, Point middle, Point step, bool is_two_way) {
    const int wall = (step.x != 0 ? room_size.width : room_size.height) / 2;
    const int far_wall = (step.x != 0 ? room_pitch.width : room_pitch.height) - wall;
    for (int along = wall; along < far_wall; ++along) {
        const int from_tip = far_wall - 1 - along;
        const int spread = !is_two_way && from_tip < 3 ? from_tip : 0;
        const Point across = step.x != 0 ? Point{0, spread} : Point{spread, 0};
        screen.paint(
            Rect::at(middle + step * along - across, {2 * across.x + 1, 2 * across.y + 1}));
    }
}

Rect box_around(Point middle) {
    return Rect::at(middle - Point{room_size.width / 2, room_size.height / 2}, room_size);
}

void draw_room(mac::Screen& screen, const ChartedRoom& room, Point middle) {
    const Rect box = box_around(middle);
    screen.box(box);
    constexpr std::array<std::string_view, 5> icons{"", "object", "treasure", "monster", "you"};
    if (room.mark != Mark::none) {
        screen.copy_bits(middle - Point{3, 3},
                         mac::icon(icons[static_cast<std::size_t>(room.mark)]));
    }
    // Stairs are small triangles: up on the left, and down on the right.
    for (int row = 0; row < 3; ++row) {
        if (room.ways[index_of(Direction::up)]) {
            screen.paint({box.x + 4 - row, box.y + 2 + row, 2 * row + 1, 1});
        }
        if (room.ways[index_of(Direction::down)]) {
            screen.paint({box.right() - 5 - row, box.bottom() - 3 - row, 2 * row + 1, 1});
        }
    }
    if (room.mark == Mark::you) {
        screen.invert(box.inset(1));
    }
}

std::string button_label(Direction direction) {
    if (direction == Direction::up) {
        return "Up";
    }
    if (direction == Direction::down) {
        return "Down";
    }
    return key_cap(Key::typing(name_of(direction)[0]).code);
}

void draw_compass(mac::Screen& screen, Point compass_centre) {
    for (int along = 0; along < 11; ++along) {
        const int spread = (10 - along) / 4;
        for (const int side : {-1, 1}) {
            screen.paint(
                {compass_centre.x - spread, compass_centre.y + side * along, 2 * spread + 1, 1});
            screen.paint(
                {compass_centre.x + side * along, compass_centre.y - spread, 1, 2 * spread + 1});
        }
    }
    screen.erase({compass_centre.x - 1, compass_centre.y - 1, 3, 3});
}

} // namespace

MapWindow::MapWindow(const Quest& quest, ui::Clock& clock, Enter enter, ui::Action hide)
    : Window(first_content, {.zoom_box = true, .size_box = true}), quest_(&quest),
      enter_(std::move(enter)), hide_(std::move(hide)),
      clicks_(clock, mac::frames_per_double_click) {}

Rect MapWindow::map_area() const {
    return {area().x, area().y, area().width - compass_panel_width, area().height};
}

Point MapWindow::compass_centre() const {
    return {map_area().right() + 46, area().y + 66};
}

Point MapWindow::middle_of(const ChartedRoom& room) const {
    return map_area().centre() + to_pixels(room.cell) - centre_;
}

const Room* MapWindow::room_at(Point at) const {
    for (const ChartedRoom& room : chart(game(), level_)) {
        if (map_area().contains(at) && box_around(middle_of(room)).contains(at)) {
            return &game().adventure().room(room.id);
        }
    }
    return nullptr;
}

void MapWindow::follow_player() {
    pointer_.reset();
    level_ = level_of(game().adventure(), game().room());
    centre_ = to_pixels(cell_of(game().adventure(), game().room()));
}

void MapWindow::show_level(int level) {
    level_ = level;
    const auto distance = [this](const ChartedRoom& room) {
        const Point offset = to_pixels(room.cell) - centre_;
        return std::abs(offset.x) + std::abs(offset.y);
    };
    centre_ = to_pixels(std::ranges::min(chart(game(), level), {}, distance).cell);
}

bool MapWindow::handle(const Event& event) {
    if (const auto key = shortcut_in(event)) {
        return press(*key);
    }
    if (const auto* move = std::get_if<event::PointerMoved>(&event)) {
        pointer_ = move->at;
    } else if (const auto* down = std::get_if<event::ButtonDown>(&event)) {
        pointer_ = down->at;
        if (const Room* room = room_at(down->at); clicks_.is_second(*down) && room != nullptr) {
            enter_("go to " + to_string(room->at));
            return true;
        }
    }
    if (const ui::Response action = controls_.handle(event)) {
        (*action)();
    } else if (const auto* wheel = std::get_if<event::WheelTurned>(&event)) {
        centre_ =
            centre_ + to_pixels({std::clamp(wheel->right, -8, 8), -std::clamp(wheel->up, -8, 8)});
    } else {
        centre_ = centre_ + drag_.handle(event, map_area()).pull;
    }
    return !std::holds_alternative<event::Pasted>(event);
}

bool MapWindow::press(Key key) {
    if (const auto way = ui::arrow_direction(key.code)) {
        centre_ = centre_ + to_pixels(*way);
    } else if (key.code == KeyCode::page_up || key.code == KeyCode::page_down) {
        show_level(
            ui::next_in(charted_levels(game()), level_, key.code == KeyCode::page_up ? 1 : -1));
    } else {
        return false;
    }
    return true;
}

void MapWindow::lay_out() {
    ui::Widgets widgets;
    const std::vector<int> levels = charted_levels(game());
    std::vector<std::string> names(levels.size());
    std::ranges::transform(levels, names.begin(), name_of_level);
    widgets.emplace_back(
        ui::Chooser{{map_area().right() + 8, area().y + 7, 128, 16},
                    names,
                    static_cast<int>(std::ranges::find(levels, level_) - levels.begin()),
                    [this, levels](int index) { show_level(levels[index]); }});

    for (const Direction direction : all_directions) {
        const Point step = cell_step(direction);
        const bool is_stairs = step == Point{};
        const Point middle =
            is_stairs ? compass_centre() + Point{68, direction == Direction::up ? -13 : 13}
                      : compass_centre() + Point{26 * step.x, 23 * step.y};
        const Size size{is_stairs ? 46 : 23, 19};
        widgets.emplace_back(
            ui::Button{Rect::at(middle - Point{size.width / 2, 9}, size), button_label(direction),
                       command_action(*quest_, enter_, std::string{name_of(direction)})});
    }
    controls_.show(std::move(widgets));
}

void MapWindow::draw(mac::Screen& screen, Look /*look*/) const {
    const Rect paper = map_area();
    screen.paint({paper.right(), paper.y, 1, paper.height});
    draw_compass(screen, compass_centre());
    draw_form(screen, controls_);

    const mac::Clipping to_paper{screen, paper};
    constexpr mac::Pattern graph_paper{0x80};
    screen.set_pattern_origin(paper.centre() - centre_);
    screen.fill(paper, graph_paper);
    const Room* pointed_at = nullptr;
    for (const ChartedRoom& room : chart(game(), level_)) {
        if (!paper.inset(-room_pitch.width).contains(middle_of(room))) {
            continue;
        }
        for (const Direction way :
             {Direction::north, Direction::south, Direction::east, Direction::west}) {
            if (room.ways[index_of(way)]) {
                draw_passage(screen, middle_of(room), cell_step(way), !room.one_way[index_of(way)]);
            }
        }
        draw_room(screen, room, middle_of(room));
        if (pointer_ && box_around(middle_of(room)).intersection(paper).contains(*pointer_)) {
            pointed_at = &game().adventure().room(room.id);
        }
    }
    if (pointed_at != nullptr) {
        draw_name(screen, *pointed_at);
    }
}

void MapWindow::draw_name(mac::Screen& screen, const Room& room) const {
    const mac::Font& font = screen.fonts().label;
    const std::string name = name_of_room(room.description);
    const Rect label{map_area().x - 1, map_area().bottom() - 14, mac::string_width(font, name) + 10,
                     15};
    screen.box(label);
    screen.draw_string({label.x + 5, label.y + 11}, name, font);
}

} // namespace coverdisc::advent
