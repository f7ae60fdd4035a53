// The demo on the Mac: a window of properties beside a window with the map.

#include "formats/base/text.hpp"
#include "mac/controls.hpp"
#include "mac/desktop.hpp"
#include "mac/export_dialogue.hpp"
#include "mac/standard_file.hpp"
#include "mapmaker/demo/demo.hpp"

#include <utility>

namespace coverdisc::mapmaker {
namespace {

using mac::Screen;

constexpr Rect controls_content{4, 41, 172, 298};
/// Wide enough for the default grid at four pixels a cell, the least at which there are tiles.
constexpr Rect narrow_content{184, 41, 322, 298};

constexpr int status_height = 14;
constexpr int legend_row_height = 19;
constexpr int mac_button_row_height = 22;
constexpr int heading_height = 13;
constexpr int mac_control_row_height = 12;
constexpr int check_box_height = 14;
constexpr Size small_cell{6, 11};

mac::About about_mapmaker() {
    return {"MapMaker", "maze", "After the MapMaker module for RealBasic, by Bryan Winter.",
            "This is new work, and part of coverdisc. Drag a slider, or click its number to type "
            "one. Turn the wheel over the map to zoom, and drag the map to scroll. Tab, Return and "
            "the arrow keys work the controls too, and F10 pulls down the menus."};
}

mac::FileList saved_maps(std::shared_ptr<const std::vector<StoredFile>> files) {
    return {"MapMaker", "Saved Maps", std::move(files)};
}

/// A line of lettering that is no control.
struct Caption {
    Point pen;
    std::string text;
    bool is_heading = false;
};

class MacListingDialogue final : public mac::Dialogue {
public:
    MacListingDialogue(std::vector<Listing> listings, std::function<void(std::string)> copy)
        : Dialogue("Write Properties", Size{470, 292}), pager_(std::move(listings), page),
          copy_(std::move(copy)) {}

    ui::Widgets widgets() override {
        const Rect box = text_box();
        ui::Widgets widgets{
            pager_.chooser({inside().x, inside().bottom() - 18, 150, 16}),
            pager_.scroll_bar({box.right() - 1, box.y, mac::scroll_bar_thickness, box.height})};
        add_buttons(widgets,
                    {{{}, "Cancel", closing()},
                     {{}, "Copy", closing([this] { copy_(pager_.text()); }), Key{KeyCode::enter}}});
        return widgets;
    }

    void paint(Screen& screen) const override {
        screen.frame(text_box());
        Point pen = text_box().top_left() + Point{4, small_cell.height};
        for (const std::string& line : pager_.visible_lines()) {
            screen.draw_string(pen, line, screen.fonts().console);
            pen.y += small_cell.height;
        }
    }

private:
    static constexpr Size page{71, 21};

    Rect text_box() const {
        return {inside().x, inside().y, inside().width - mac::scroll_bar_thickness + 1,
                page.height * small_cell.height + 6};
    }

    ListingPager pager_;
    std::function<void(std::string)> copy_;
};

/// What one of the two windows holds is drawn and worked by the demo itself.
class DemoWindow final : public mac::Window {
public:
    struct Contents {
        std::string title;
        std::function<void(Screen&)> draw;
        ui::Action take_input;
        ui::Action close;
    };

    DemoWindow(Rect content, mac::WindowParts parts, Contents contents)
        : Window(content, parts), contents_(std::move(contents)) {}

    std::string title() const override { return contents_.title; }
    Size smallest() const override { return {narrow_content.width, 160}; }
    bool handle(const Event& /*event*/) override {
        contents_.take_input();
        return true;
    }
    void ask_to_close(MouseButton /*button*/) override { contents_.close(); }
    void draw(Screen& screen, Look /*look*/) const override { contents_.draw(screen); }

private:
    Contents contents_;
};

class MacDemo final : public Demo {
public:
    MacDemo(DemoOptions options, mac::Fonts fonts)
        : Demo(std::move(options), Style::mac), fonts_(std::move(fonts)) {
        const ui::Action take_input = [this] { is_for_contents_ = true; };
        map_window_ = std::make_shared<DemoWindow>(
            narrow_content, mac::WindowParts{.zoom_box = true, .size_box = true},
            DemoWindow::Contents{"Map", [this](Screen& screen) { draw_map(screen); }, take_input,
                                 asking(effect::Quit{})});
        controls_window_ = std::make_shared<DemoWindow>(
            controls_content, mac::WindowParts{},
            DemoWindow::Contents{"Properties", [this](Screen& screen) { draw_controls(screen); },
                                 take_input, [this] { toggle_controls(); }});
        desktop_.open_window(map_window_);
    }

    Image picture() const override { return desktop_.picture(); }
    Size screen_size() const override { return mac::screen_size; }
    TextWanted text_wanted() const override { return desktop_.text_wanted(); }
    PointerShape pointer() const override { return desktop_.pointer(); }

private:
    int legend_columns() const {
        return map_window_->area().width >= 490 ? 8 : 4 + (has_long_legend() ? 1 : 0);
    }

    Rect legend_box(int index) const {
        const Rect area = legend_area();
        // Eight fit across only if the longer names have more than their share.
        constexpr std::array starts{0, 58, 118, 186, 252, 318, 382, 438};
        const int column = index % legend_columns();
        const int x =
            legend_columns() < 8 ? column * (area.width - 4) / legend_columns() : starts.at(column);
        return {area.x + 4 + x, area.y + 1 + index / legend_columns() * legend_row_height,
                legend_columns() == 4 ? 76 : 56, legend_row_height - 1};
    }

    Rect legend_area() const {
        const Rect content = map_window_->area();
        const int last_place = has_long_legend() ? 14 : 7;
        const int height = (last_place / legend_columns() + 1) * legend_row_height + 1;
        return {content.x, content.bottom() - mac_button_row_height - height, content.width,
                height};
    }

    Rect map_frame() const {
        const Rect content = map_window_->area();
        const int top = content.y + status_height + 1;
        return {content.x, top, content.width, legend_area().y - 1 - top};
    }

    /// The map takes the properties' room while they are hidden, unless the user has placed it.
    void show_or_hide_controls() {
        if (shows_controls() == controls_window_->is_open()) {
            return;
        }
        if (map_window_->area() == (shows_controls() ? mac::full_content : narrow_content)) {
            map_window_->set_area(shows_controls() ? narrow_content : mac::full_content);
        }
        if (shows_controls()) {
            desktop_.open_window(controls_window_);
        } else {
            controls_window_->close();
            desktop_.bring_to_front(*map_window_);
        }
    }

    /// Only the front window's controls are live, but the map's keys work from either.
    ui::Widgets lay_out() override {
        show_or_hide_controls();
        viewport().set_frame(map_frame(), mac::scroll_bar_thickness, grid());
        show_menus();
        lay_out_map_window();
        lay_out_controls();
        if (!controls_window_->is_active()) {
            return map_widgets_;
        }
        ui::Widgets widgets = control_widgets_;
        for (const ui::Button& button : buttons()) {
            widgets.emplace_back(ui::HotSpot{{}, button.action, button.shortcut});
        }
        return widgets;
    }

    void show_menus() {
        Menus items = menus();
        ui::MenuItems arranging = desktop_.window_items();
        items.view.front().ends_group = arranging.back().ends_group = true;
        items.view.insert(items.view.begin() + 1, arranging.begin(), arranging.end());
        desktop_.refresh({{"File", std::move(items.file)},
                          {"Edit", std::move(items.edit)},
                          {"Map", std::move(items.map)},
                          {"Presets", std::move(items.presets)},
                          {"Window", std::move(items.view)}});
    }

    void lay_out_map_window() {
        map_widgets_.clear();
        const Rect content = map_window_->area();
        const Rect row{content.x, content.bottom() - mac_button_row_height + 1,
                       content.width - mac::scroll_bar_thickness - 4, 18};
        ui::add_row(map_widgets_, buttons(), row, 5,
                    [](const std::string& label) { return label.size() > 1 ? 54 : 26; });
        add_palette(map_widgets_, [this](int index) { return legend_box(index); });
        viewport().add_scroll_bars(map_widgets_);
        for (ui::Widget& widget : map_widgets_) {
            if (auto* bar = std::get_if<ui::ScrollBar>(&widget)) {
                bar->scrolls_on_release = true;
                bar->most = map_window_->is_active() ? bar->most : 0;
            }
        }
    }

    void lay_out_controls() {
        control_widgets_.clear();
        captions_.clear();
        if (!shows_controls()) {
            return;
        }
        const bool is_covered =
            !controls_window_->is_active() &&
            desktop_.window_at(desktop_.pointer_position()) != controls_window_.get();
        const Rect content = controls_window_->area();
        Rect row{content.x + 4, content.y + 1, content.width - 7, 0};
        const auto next_row = [&](int height) { row = {row.x, row.bottom(), row.width, height}; };
        for (const SettingGroup& group : controls()) {
            next_row(heading_height);
            captions_.push_back({{row.x - 1, row.y + 11}, group.heading, true});
            for (const SettingControl& control : group.controls) {
                next_row(control.kind == SettingControl::Kind::check_box ? check_box_height
                                                                         : mac_control_row_height);
                if (!is_covered) {
                    place(control, row);
                }
                add_control(control_widgets_, control, row);
            }
        }
    }

    void add_control(ui::Widgets& widgets, const SettingControl& control, Rect row) {
        if (control.kind == SettingControl::Kind::check_box) {
            widgets.emplace_back(control.check_box(row.moved({-2, -1})));
            return;
        }
        const int value_width = string_width(fonts_.console, control.value);
        captions_.push_back({{row.x, row.y + 9}, control.label});
        captions_.push_back({{row.right() - value_width, row.y + 9}, control.value});
        if (control.kind == SettingControl::Kind::slider) {
            widgets.emplace_back(control.slider({row.x + 82, row.y + 1, 57, 9}));
        }
        const int spot_width = std::max(value_width, 4 * small_cell.width) + 2;
        widgets.emplace_back(
            ui::HotSpot{{row.right() + 1 - spot_width, row.y - 1, spot_width, row.height + 1},
                        type_into(control)});
    }

    void draw_widgets(Screen& screen, const mac::Window& window, const ui::Widgets& widgets) const {
        if (window.is_active()) {
            draw_form(screen, form());
            return;
        }
        for (const ui::Widget& widget : widgets) {
            draw_control(screen, widget);
        }
    }

    void draw_controls(Screen& screen) const {
        for (const Caption& caption : captions_) {
            screen.draw_string(caption.pen, caption.text,
                               caption.is_heading ? fonts_.system : fonts_.console);
        }
        draw_widgets(screen, *controls_window_, control_widgets_);
    }

    void draw_map(Screen& screen) const {
        const Rect content = map_window_->area();
        screen.draw_string(content.top_left() + Point{4, 10},
                           shortened(fonts_.console, status(), content.width - 8), fonts_.console);
        screen.frame(map_frame().inset(-1));
        screen.copy_bits(viewport().area().top_left(), in_mac_style(map_picture()));
        draw_caption(screen);
        draw_legend(screen);
        draw_widgets(screen, *map_window_, map_widgets_);
    }

    void draw_caption(Screen& screen) const {
        const std::string words = text::printable(caption());
        const Rect map = viewport().area();
        const auto lines = wrap(fonts_.label, words, map.width - 8);
        const int height = 12 * static_cast<int>(lines.size()) + 4;
        if (words.empty() || height > map.height) {
            return;
        }
        // It keeps out of the pointer's way.
        const bool is_at_top =
            desktop_.pointer_position().y > map.bottom() - height - 8 && shows_controls();
        const Rect box{map.x - 1, is_at_top ? map.y - 1 : map.bottom() + 1 - height, map.width + 2,
                       height};
        screen.box(box);
        Point pen = box.top_left() + Point{5, 11};
        for (const std::string& line : lines) {
            screen.draw_string(std::exchange(pen, pen + Point{0, 12}), line, fonts_.label);
        }
    }

    void draw_legend(Screen& screen) const {
        for (const LegendEntry& entry : legend()) {
            const Point at = legend_box(entry.place).top_left() + Point{2, 1};
            const Rect sample =
                Rect::at(at, {largest_cell, largest_cell}).centred(entry.sample.inks.size());
            screen.frame(sample.inset(-1));
            screen.copy_bits(sample.top_left(), in_mac_style(entry.sample));
            const int width = screen.draw_string(at + Point{20, 12}, entry.name, fonts_.label);
            if (entry.is_chosen) {
                screen.invert({at.x + 18, at.y + 1, width + 4, 14});
            }
        }
    }

    bool desktop_takes(const Event& event) override {
        is_for_contents_ = false;
        desktop_.handle(event);
        if (is_for_contents_ && std::holds_alternative<event::ButtonDown>(event)) {
            // The press may have brought the other window's controls to life.
            refresh();
        }
        return !is_for_contents_;
    }

    bool controls_have_keys() const override { return controls_window_->is_active(); }
    bool is_map_uncovered(Point at) const override {
        return desktop_.window_at(at) == map_window_.get();
    }
    JsonObject machine_state() const override { return {{"windows", desktop_.windows_state()}}; }

    void alert(const std::string& message) override {
        desktop_.alert(mac::Alert::Kind::note, message);
    }

    void ask(const std::string& question, const std::string& verb,
             std::function<void(std::string)> then) override {
        desktop_.open<mac::NameDialogue>(question + ':', verb, std::move(then));
    }

    void ask_to_replace(const std::string& question, const ui::Action& replace) override {
        desktop_.ask_to_replace(question, replace);
    }

    void show_export_box(ui::ExportForm& form) override {
        desktop_.open<mac::ExportDialogue>(form);
    }

    void ask_which(const std::vector<StoredFile>& files,
                   std::function<void(StoredFile)> then) override {
        desktop_.open<mac::OpenDialogue>(
            saved_maps(std::make_shared<std::vector<StoredFile>>(files)), std::move(then));
    }

    void ask_name_to_save(const std::shared_ptr<const std::vector<StoredFile>>& existing,
                          std::function<void(std::string)> then) override {
        desktop_.open<mac::SaveDialogue>(saved_maps(existing),
                                         "Save this map as:", name().empty() ? "Dungeon" : name(),
                                         std::move(then));
    }

    void show_listings(std::vector<Listing> listings,
                       std::function<void(std::string)> copy) override {
        desktop_.open<MacListingDialogue>(std::move(listings), std::move(copy));
    }

    mac::Fonts fonts_;
    mac::Desktop desktop_{fonts_, clock(), effects(), about_mapmaker()};
    std::shared_ptr<DemoWindow> map_window_;
    std::shared_ptr<DemoWindow> controls_window_;
    ui::Widgets map_widgets_;
    ui::Widgets control_widgets_;
    std::vector<Caption> captions_;
    /// Whether the event in hand has been passed to the contents of either window.
    bool is_for_contents_ = false;
};

} // namespace

std::unique_ptr<Program> make_mac_demo(DemoOptions options, mac::Fonts fonts) {
    return std::make_unique<MacDemo>(std::move(options), std::move(fonts));
}

} // namespace coverdisc::mapmaker
