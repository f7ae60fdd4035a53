#include "advent/workshop/prose_window.hpp"

#include "advent/workshop/edits.hpp"
#include "formats/base/text.hpp"
#include "mac/console.hpp"
#include "mac/controls.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

constexpr Size letter = mac::Console::cell;
constexpr Point prose_margin{4, 2};
constexpr int buttons_height = 24;
constexpr int baseline = 9;

} // namespace

ProseWindow::ProseWindow(Rect content, Source source)
    : Window(content,
             {.zoom_box = true, .size_box = true, .vertical_bar = true, .header = buttons_height}),
      source_(std::move(source)), editor_(longest_line) {}

Size ProseWindow::document_size() const {
    return {view().width, editor_.row_count() * letter.height + 2 * prose_margin.y};
}

Point ProseWindow::scroll_step() const {
    return {0, letter.height};
}

Point ProseWindow::corner_of(Point cell) const {
    return document_origin() + prose_margin + Point{cell.x * letter.width, cell.y * letter.height};
}

Point ProseWindow::cell_at(Point on_screen) const {
    const Point within = on_screen - corner_of({});
    return {(within.x + letter.width / 2) / letter.width,
            within.y < 0 ? -1 : within.y / letter.height};
}

void ProseWindow::lay_out() {
    const bool is_another = std::exchange(title_shown_, title()) != title();
    if (std::string now = source_.get(); is_another || now != stored_) {
        editor_.set_text(source_.is_for_original ? unwrapped(now) : now);
        stored_ = std::move(now);
        set_scroll_offset({});
    }
    std::vector<ui::Button> buttons = source_.buttons();
    const int width = (area().width - 4) / std::max<int>(3, static_cast<int>(buttons.size()));
    Rect box{area().x + 4, area().y + 3, width - 4, 18};
    ui::Widgets widgets;
    for (ui::Button& button : buttons) {
        button.box = std::exchange(box, box.moved({width, 0}));
        button.label = shortened(mac::built_in_fonts().system, button.label, box.width - 10);
        widgets.emplace_back(std::move(button));
    }
    controls_.show(std::move(widgets));
}

void ProseWindow::store() {
    std::string typed = editor_.text();
    if (source_.is_for_original) {
        typed = editor_.wrapped_text();
        typed.erase(typed.find_last_not_of('\n') + 1);
    }
    if (typed != stored_) {
        stored_ = typed;
        source_.set(typed);
    }
    show_caret();
}

void ProseWindow::show_caret() {
    scroll_to({0, editor_.caret().y * letter.height, 1, letter.height + 2 * prose_margin.y});
}

void ProseWindow::insert(std::string_view typed) {
    editor_.insert(source_.is_for_original ? safe_in_prose(typed) : std::string{typed});
    store();
}

bool ProseWindow::press_key(Key key) {
    if (const auto character = key.character()) {
        insert(text::encode({&*character, 1}));
        return true;
    }
    const std::string before = editor_.text();
    if (!editor_.press(key)) {
        return false;
    }
    // Only moving about must not wrap the lines afresh.
    if (editor_.text() != before) {
        store();
    }
    show_caret();
    return true;
}

bool ProseWindow::handle(const Event& event) {
    if (const auto* const pressed = std::get_if<event::KeyPressed>(&event)) {
        return press_key(pressed->key);
    }
    if (std::holds_alternative<event::WheelTurned>(event)) {
        return false;
    }
    if (const auto* const pasted = std::get_if<event::Pasted>(&event)) {
        insert(pasted->text);
    } else if (const ui::Response action = controls_.handle(event)) {
        (*action)();
    } else if (const auto* const down = std::get_if<event::ButtonDown>(&event)) {
        is_selecting_ = view().contains(down->at);
        if (is_selecting_) {
            editor_.place_caret(cell_at(down->at), false);
        }
    } else if (const auto* const move = std::get_if<event::PointerMoved>(&event)) {
        if (is_selecting_) {
            editor_.place_caret(cell_at(move->at), true);
            show_caret();
        }
    } else {
        is_selecting_ = false;
    }
    return true;
}

void ProseWindow::double_click(const event::ButtonUp& release) {
    if (view().contains(release.at)) {
        editor_.select_word();
    }
}

void ProseWindow::draw(mac::Screen& screen, Look look) const {
    draw_form(screen, controls_);
    screen.paint({area().x, view().y - 1, area().width, 1});
    const mac::Clipping to_text{screen, view()};
    const int last = std::min(editor_.row_count() - 1, cell_at({0, view().bottom()}).y);
    for (int row = std::max(0, cell_at(view().top_left()).y); row <= last; ++row) {
        Point pen = corner_of({0, row}) + Point{0, baseline};
        for (const char32_t character : editor_.row(row)) {
            screen.draw_character(std::exchange(pen, pen + Point{letter.width, 0}), character,
                                  screen.fonts().console);
        }
    }
    if (stored_.empty()) {
        Point pen = corner_of({2, 1}) + Point{0, baseline};
        for (const std::string& line :
             wrap(screen.fonts().label, source_.advice, view().width - 32)) {
            screen.draw_string(std::exchange(pen, pen + Point{0, 12}), line, screen.fonts().label);
        }
    }
    if (look.is_active && editor_.has_selection()) {
        draw_selection(screen);
    } else if (look.caret_shows) {
        screen.invert(Rect::at(corner_of(editor_.caret()) - Point{1, 0}, {1, letter.height}));
    }
}

void ProseWindow::draw_selection(mac::Screen& screen) const {
    const auto [first, last] = editor_.selection();
    for (int row = first.y; row <= last.y; ++row) {
        const int start = row == first.y ? first.x : 0;
        const int end = row == last.y ? last.x : longest_line;
        screen.invert(
            Rect::at(corner_of({start, row}), {(end - start) * letter.width, letter.height}));
    }
}

} // namespace coverdisc::advent::workshop
