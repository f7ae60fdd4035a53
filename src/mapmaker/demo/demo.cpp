// How the demo answers events, and what it shows. Its commands are in commands.cpp and
// exporting.cpp.

#include "mapmaker/demo/demo.hpp"

#include "core/overloaded.hpp"
#include "formats/modern/json_input.hpp"
#include "mapmaker/demo/room_notes.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/write_properties.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

constexpr int frames_per_footstep = 3;
constexpr int scroll_step = 48;

} // namespace

Demo::Demo(DemoOptions options, Style style)
    : style_(style), model_(options.settings, std::move(options.saved), options.is_stocked,
                            options.exports.tables),
      name_(std::move(options.name)), export_options_(std::move(options.exports)),
      games_(std::move(options.games)), marks_first_room_(options.marks_first_room),
      slots_(save_folder(), requests_, [this](const auto& outcome) { report(outcome); }),
      export_folder_(requests_, std::move(options.folders)),
      export_form_(export_folder_, export_formats(),
                   [this](int format, const std::string& name) { export_as(format, name); }) {}

Effects Demo::step(const Event& event) {
    std::visit(Overloaded{
                   [&](const event::Started&) {},
                   [&](const event::Woken&) { clock_.wake(); },
                   [&](const event::Dropped& drop) { open(drop); },
                   [&](const auto&) {
                       if (!requests_.take_answer(event)) {
                           handle_input(event);
                       }
                   },
               },
               event);

    refresh();
    const bool is_striding = explorer_ && explorer_->is_on_the_way();
    if ((model_.is_digging() || is_striding) && !advance_timer_.is_running()) {
        advance_timer_.start(is_striding ? frames_per_footstep : 1, [this] { advance(); });
    }
    scroll_repeat_.follow(form_.is_repeating(), [this] {
        if (const ui::Response action = form_.repeat()) {
            (*action)();
        }
    });
    return std::exchange(effects_, {});
}

void Demo::refresh() {
    placed_controls_.clear();
    form_.show(lay_out());
}

void Demo::advance() {
    model_.dig_on();
    if (explorer_) {
        explorer_->step_on();
        follow_walker();
    }
}

const SettingControl* Demo::control_at(std::optional<Point> at) const {
    for (const auto& [control, row] : placed_controls_) {
        if (at && row.contains(*at)) {
            return &control;
        }
    }
    return nullptr;
}

void Demo::handle_input(const Event& event) {
    const auto* key = std::get_if<event::KeyPressed>(&event);
    if (key != nullptr || std::holds_alternative<event::ButtonDown>(event)) {
        notice_.clear();
    }
    if (const auto* move = std::get_if<event::PointerMoved>(&event)) {
        attention_ = pointer_ = move->at;
    } else if (const auto* press = std::get_if<event::ButtonDown>(&event)) {
        pointer_ = press->at;
    } else if (const auto* release = std::get_if<event::ButtonUp>(&event)) {
        pointer_ = release->at;
    }
    if (desktop_takes(event) || (key != nullptr && handle_key(key->key))) {
        return;
    }
    // The form gives the wheel to the focused slider, which may be far from the pointer.
    const SettingControl* const focused = control_at(form_.focus_centre());
    const bool is_for_form = !std::holds_alternative<event::WheelTurned>(event) ||
                             (focused != nullptr && focused == control_at(pointer_));
    if (const ui::Response action = is_for_form ? form_.handle(event) : std::nullopt) {
        (*action)();
        attention_ = key != nullptr ? form_.focus_centre() : attention_;
    } else {
        handle_map(event);
    }
}

bool Demo::handle_key(Key key) {
    if (explorer_ && explorer_->press(key)) {
        follow_walker();
        return true;
    }
    const auto along = [key](KeyCode less, KeyCode more) {
        return key.code == more ? 1 : key.code == less ? -1 : 0;
    };
    const Point way{along(KeyCode::left, KeyCode::right), along(KeyCode::up, KeyCode::down)};
    const SettingControl* const focused = control_at(form_.focus_centre());
    if (way != Point{} && (key.shift || !controls_have_keys())) {
        viewport_.scroll(way * scroll_step);
    } else if (key.character() == U'=') {
        // The key that has the plus sign on it.
        viewport_.zoom_by(1, viewport_.area().centre());
    } else if (key.code == KeyCode::enter && focused != nullptr &&
               focused->kind == SettingControl::Kind::slider) {
        type_into (*focused)();
    } else if (key.code == KeyCode::escape && explorer_) {
        toggle_walking();
    } else if (key.code == KeyCode::escape && brush_) {
        toggle_painting();
    } else if (key.code == KeyCode::escape) {
        model_.finish();
    } else {
        return false;
    }
    return true;
}

void Demo::handle_map(const Event& event) {
    const bool is_covered = pointer_ && !is_map_uncovered(*pointer_);
    if (brush_ && (last_painted_ || !is_covered)) {
        paint(event);
    }
    const auto [pull, click] =
        drag_.handle(event, is_covered || last_painted_ ? Rect{} : viewport_.area());
    viewport_.scroll(pull);
    if (click && explorer_) {
        explorer_->head_for(viewport_.cell_at(click->at));
        follow_walker();
    }
    if (const auto* wheel = std::get_if<event::WheelTurned>(&event)) {
        const Rect map = viewport_.area();
        const Point pivot = pointer_ && map.contains(*pointer_) ? *pointer_ : map.centre();
        for (int notch = std::min<int>(std::abs(wheel->up), zoom_steps.size()); notch > 0;
             --notch) {
            viewport_.zoom_by(wheel->up > 0 ? 1 : -1, pivot);
        }
        viewport_.scroll({wheel->right * largest_cell, 0});
    }
}

/// Select paints, and the other buttons still drag the map.
void Demo::paint(const Event& event) {
    const auto* const down = std::get_if<event::ButtonDown>(&event);
    if (down != nullptr && down->button == MouseButton::select &&
        viewport_.area().contains(down->at)) {
        last_painted_ = viewport_.cell_at(down->at);
    }
    if (!last_painted_ || !brush_) {
        return;
    }
    // A step at a time along one axis or the other, so that a slanting corridor is joined up.
    const Point start = *last_painted_;
    const Point end =
        viewport_.cell_at(Rect::at(*pointer_, {1, 1}).kept_inside(viewport_.area()).top_left());
    Point& cell = *last_painted_;
    model_.paint(cell, *brush_);
    while (cell != end) {
        const bool goes_across =
            cell.y == end.y ||
            (cell.x != end.x && std::abs((cell.x - start.x) * (end.y - start.y)) <=
                                    std::abs((cell.y - start.y) * (end.x - start.x)));
        int& along = goes_across ? cell.x : cell.y;
        along += (goes_across ? end.x : end.y) > along ? 1 : -1;
        model_.paint(cell, *brush_);
    }
    if (std::holds_alternative<event::ButtonUp>(event)) {
        last_painted_.reset();
        model_.end_stroke();
    }
}

Inking Demo::map_picture() const {
    View view{viewport_.zoom(), viewport_.window(), marks_first_room_};
    if (explorer_) {
        view.walk = &explorer_->walk();
        view.hides_unseen = hides_unseen_;
    } else {
        view.rooms = model_.rooms();
    }
    return ink_map(dungeon(), view);
}

std::string Demo::caption() const {
    if (explorer_) {
        return explorer_->caption();
    }
    const bool is_on_map =
        pointer_ && viewport_.area().contains(*pointer_) && is_map_uncovered(*pointer_);
    return is_on_map && !brush_ ? note_on(viewport_.cell_at(*pointer_), dungeon(), model_.rooms())
                                : "";
}

void Demo::add_palette(ui::Widgets& widgets, const std::function<Rect(int)>& box_of) {
    for (int index = 0; brush_ && index < std::ssize(all_cells); ++index) {
        widgets.emplace_back(ui::HotSpot{box_of(index),
                                         [this, index] { brush_ = all_cells[index]; },
                                         Key::typing(U'1' + static_cast<char32_t>(index))});
    }
}

std::string Demo::status() const {
    if (!notice_.empty()) {
        return notice_;
    }
    if (explorer_) {
        return explorer_->status();
    }
    if (model_.is_digging()) {
        return fmt::format("Digging: {}%", model_.percent_dug());
    }
    if (!model_.trouble().empty()) {
        return model_.trouble();
    }
    if (brush_) {
        return "Choose a cell below, and drag to paint";
    }
    if (const SettingControl* const control = control_at(attention_)) {
        return control->name + ": " + control->range;
    }
    const Settings& settings = model_.settings();
    return fmt::format("{}x{}, level {}, seed {}", settings.size.width, settings.size.height,
                       settings.level, settings.seed);
}

std::vector<Demo::LegendEntry> Demo::legend() const {
    // In black and white, the smallest cells are only black or white.
    const int pixels = viewport_.zoom().pixels;
    int size = brush_ || (style_ == Style::mac && pixels < 4) ? largest_cell : pixels;
    std::vector<LegendEntry> entries;
    int place = 0;
    const auto add = [&](const char* name, const Inking& sample, bool is_chosen = false) {
        entries.push_back(
            {name, {{}, enlarged(sample.inks, largest_cell / size)}, place++, is_chosen});
    };
    constexpr std::array<const char*, all_cells.size()> names{
        "Wall", "Floor", "Corridor", "Door", "Archway", "Up", "Down"};
    for (const Cell cell : all_cells) {
        add(names[entries.size()], ink_sample(cell, size), brush_ == cell);
    }
    if (marks_first_room_) {
        add("First", ink_sample(Cell::floor, size, true));
    }
    if (model_.is_stocked() && !brush_) {
        size = size < 8 ? largest_cell : size;
        place = 8;
        add("Locked", ink_sample(DoorKind::locked, size));
        add("Gate", ink_sample(DoorKind::gate, size));
        add("Secret", ink_sample(DoorKind::secret, size));
        place += style_ == Style::acorn ? 1 : 0;
        add("Treasure", ink_sample(Item::Kind::treasure, size));
        add("Key", ink_sample(Item::Kind::key, size));
        add("Monster", ink_sample(Item::Kind::monster, size));
        add("Trap", ink_sample(Item::Kind::trap, size));
    }
    return entries;
}

LinkFields Demo::link() const {
    LinkFields fields = as_options(model_.settings(), model_.is_stocked());
    fields.insert(fields.begin(), {"open", "mapmaker"});
    fields.emplace_back("style", style_ == Style::mac ? "mac" : "acorn");
    if (marks_first_room_) {
        fields.emplace_back("mark-first", "");
    }
    return fields;
}

std::string Demo::state() const {
    JsonObject json = JsonInput::parse(to_json(dungeon()), "").members();
    json["digging"] = model_.is_digging();
    json["zoom"] =
        JsonObject{{"pixels", viewport_.zoom().pixels}, {"cells", viewport_.zoom().cells}};
    const Point corner = viewport_.area().top_left() - viewport_.window().top_left();
    json["view"] = JsonObject{{"x", corner.x}, {"y", corner.y}};
    json["caption"] = caption();
    json["brush"] = brush_ ? Json{name_of(*brush_)} : Json{};
    json["walker"] = nullptr;
    if (explorer_) {
        const Walk& walk = explorer_->walk();
        json["walker"] =
            JsonObject{{"x", walk.position().x}, {"y", walk.position().y}, {"depth", walk.depth()}};
    }
    json.update(machine_state());
    return json.text();
}

} // namespace coverdisc::mapmaker
