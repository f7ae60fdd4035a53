// The demo on the Archimedes: the map above a panel, which shows one group of properties at a time.

#include "acorn/colours.hpp"
#include "acorn/desktop.hpp"
#include "acorn/export_dialogue.hpp"
#include "acorn/file_dialogues.hpp"
#include "acorn/look.hpp"
#include "acorn/question.hpp"
#include "formats/base/text.hpp"
#include "mapmaker/demo/demo.hpp"
#include "ui/wrap.hpp"

#include <utility>

namespace coverdisc::mapmaker {
namespace {

using namespace acorn;

constexpr const char* application = "MapMaker";
constexpr int tab_height = 13;
constexpr int control_row_height = 10;
constexpr int most_controls = 6;
constexpr int legend_pitch = 20;
constexpr int button_row_height = control_height + 3;
/// With the properties, there is just room for the default grid at three pixels a cell.
constexpr int tall_panel = tab_height + most_controls * control_row_height + 2 + button_row_height;
constexpr Point above_menu_button{acorn::screen_size.width, 0};

class ListingDialogue final : public Dialogue {
public:
    ListingDialogue(std::vector<Listing> listings, std::function<void(std::string)> copy)
        : Dialogue("Write properties", whole_screen), pager_(std::move(listings), page),
          copy_(std::move(copy)) {}

    ui::Widgets widgets() override {
        const Rect box = text_box();
        ui::Widgets widgets{
            pager_.chooser({inside().x, inside().bottom() - control_height, 136, control_height}),
            pager_.scroll_bar({box.right() - 1, box.y, row_height, box.height})};
        add_buttons(widgets,
                    {{{}, "Cancel", closing()},
                     {{}, "Copy", closing([this] { copy_(pager_.text()); }), Key{KeyCode::enter}}});
        return widgets;
    }

    void paint(Painter& painter) const override {
        painter.box(text_box(), colours::white);
        Point at = text_box().top_left() + Point{2, 3};
        for (const std::string& line : pager_.visible_lines()) {
            painter.text(at, line, colours::black);
            at.y += line_height;
        }
    }

private:
    static constexpr Size page{37, 20};

    Rect text_box() const {
        return {work_area().x + 3, work_area().y + 4, page.width * cell + 6,
                page.height * line_height + 5};
    }

    ListingPager pager_;
    std::function<void(std::string)> copy_;
};

class AcornDemo final : public Demo {
public:
    AcornDemo(DemoOptions options, const Font& font)
        : Demo(std::move(options), Style::acorn), font_(font) {}

    Image picture() const override {
        Screen screen{font_};
        Painter painter{screen};
        painter.fill(screen_bounds, colours::light_grey);
        painter.sprite(viewport().area().top_left(), in_acorn_style(map_picture()));
        draw_caption(painter);
        draw_window(painter, panel(), status(), false);
        if (is_painting() || (shows_controls() && shows_legend_)) {
            draw_legend(painter);
        }
        draw_form(painter, form());
        desktop_.draw(painter);
        return screen.picture();
    }

    Size screen_size() const override { return acorn::screen_size; }
    TextWanted text_wanted() const override {
        return desktop_.wants_text() ? TextWanted::field : TextWanted::none;
    }
    PointerShape pointer() const override { return arrow_pointer(); }

private:
    Rect panel() const {
        const int palette = is_painting() ? 2 * legend_pitch + 2 : 0;
        const int height = shows_controls() ? tall_panel : palette + button_row_height + 1;
        return {0, acorn::screen_size.height - height, acorn::screen_size.width, height};
    }

    Rect page() const {
        return {4, panel().y + tab_height + 1, panel().width - 8,
                most_controls * control_row_height};
    }

    Rect legend_box(int index) const {
        const int top = is_painting() ? panel().y + 2 : page().y;
        const int pitch = has_long_legend() ? 15 : legend_pitch;
        constexpr std::array starts{2, 90, 158, 246};
        return {starts.at(index % 4), top + index / 4 * pitch, 68, pitch};
    }

    ui::Widgets lay_out() override {
        desktop_.refresh();
        viewport().set_frame({0, 0, acorn::screen_size.width, panel().y - title_height - 1},
                             row_height, grid());
        ui::Widgets widgets;
        if (shows_controls()) {
            add_tabs_and_controls(widgets);
        }
        std::vector<ui::Button> row = buttons();
        row.push_back({{}, "Menu", [this] { open_menu(above_menu_button); }});
        const Rect box{0, acorn::screen_size.height - button_row_height + 1,
                       acorn::screen_size.width - 2, control_height};
        ui::add_row(widgets, std::move(row), box, 3, button_width);
        // Apart from the rest. The status line has no room for a close box.
        widgets.emplace_back(ui::Button{
            {2, box.y, button_width("Quit"), box.height}, "Quit", asking(effect::Quit{})});
        add_palette(widgets, [this](int index) { return legend_box(index); });
        viewport().add_scroll_bars(widgets);
        return widgets;
    }

    void add_tabs_and_controls(ui::Widgets& widgets) {
        const std::vector<SettingGroup> groups = controls();
        Rect tab{-1, panel().y - 1, 0, tab_height};
        for (std::size_t index = 0; index <= groups.size(); ++index) {
            const bool is_legend = index == groups.size();
            const std::string label = is_legend ? "Key" : groups[index].heading;
            tab.width = is_legend ? acorn::screen_size.width + 1 - tab.x : text_width(label) + 21;
            const auto choose = [this, index, is_legend] {
                tab_ = index;
                shows_legend_ = is_legend;
                refocus();
            };
            widgets.emplace_back(ui::Button{tab, label, choose,
                                            Key::typing(U'1' + static_cast<char32_t>(index)),
                                            tab_ == index});
            tab.x += tab.width - 1;
        }
        if (shows_legend_) {
            return;
        }
        const std::vector<SettingControl>& shown = groups[tab_].controls;
        Rect row{page().x, page().y, page().width, page().height / static_cast<int>(shown.size())};
        for (const SettingControl& control : shown) {
            place(control, row);
            add_control(widgets, control, row.centred({row.width, 9}));
            row.y += row.height;
        }
    }

    void add_control(ui::Widgets& widgets, const SettingControl& control, Rect row) {
        if (control.kind == SettingControl::Kind::check_box) {
            widgets.emplace_back(control.check_box(row));
            return;
        }
        const int value_width = std::max(text_width(control.value), 4 * cell);
        const Rect value{row.right() - value_width, row.y + 1, value_width, cell};
        widgets.emplace_back(ui::Label{{row.x, row.y + 1, 13 * cell, cell}, control.label});
        widgets.emplace_back(ui::Label{value, control.value, ui::Align::right});
        if (control.kind == SettingControl::Kind::slider) {
            widgets.emplace_back(control.slider({row.x + 110, row.y, 164, row.height}));
        }
        widgets.emplace_back(ui::HotSpot{value, type_into(control)});
    }

    void draw_caption(Painter& painter) const {
        const std::string words = text::printable(caption());
        const Rect map = viewport().area();
        const auto lines = ui::wrap(words, map.width / cell - 1);
        const int height = line_height * static_cast<int>(lines.size()) + 4;
        if (words.empty() || height > map.height) {
            return;
        }
        const Rect box{map.x - 1, map.bottom() + 1 - height, map.width + 2, height};
        painter.box(box, colours::white);
        Point at = box.top_left() + Point{5, 3};
        for (const std::string& line : lines) {
            painter.text(std::exchange(at, at + Point{0, line_height}), line, colours::black);
        }
    }

    void draw_legend(Painter& painter) const {
        for (const LegendEntry& entry : legend()) {
            const Rect box = legend_box(entry.place);
            const Rect sample = Rect::at(box.top_left() + Point{1, 0}, {largest_cell, box.height})
                                    .centred(entry.sample.inks.size());
            painter.outline(sample.inset(-1), colours::black);
            painter.sprite(sample.top_left(), in_acorn_style(entry.sample));
            const Point pen{box.x + 20, box.centre().y - cell / 2};
            if (entry.is_chosen) {
                painter.fill({pen.x - 1, pen.y - 2, text_width(entry.name) + 2, cell + 3},
                             colours::black);
            }
            painter.text(pen, entry.name, entry.is_chosen ? colours::white : colours::black);
        }
    }

    /// RISC OS programs have one menu.
    MenuEntries menu_entries() {
        const Menus all = menus();
        MenuEntries entries{{{"File"}, submenu_of(entries_of(all.file))},
                            {{"Presets"}, submenu_of(entries_of(all.presets))}};
        for (const ui::MenuItems& group : {all.edit, all.map, all.view}) {
            entries.back().item.ends_group = true;
            std::ranges::move(entries_of(group), std::back_inserter(entries));
        }
        entries.back().item.ends_group = true;
        entries.push_back({all.file.back()});
        return entries;
    }

    void open_menu(Point corner) {
        desktop_.open_menu_tree(
            application, [this] { return menu_entries(); }, corner);
    }

    bool desktop_takes(const Event& event) override {
        if (desktop_.is_busy()) {
            desktop_.handle(event);
        } else if (const auto corner = menu_request(event, above_menu_button)) {
            open_menu(*corner);
        } else {
            return desktop_.press_shortcut(menu_entries(), event);
        }
        return true;
    }

    void alert(const std::string& message) override {
        desktop_.open<MessageBox>(application, message);
    }

    void ask(const std::string& question, const std::string& verb,
             std::function<void(std::string)> then) override {
        desktop_.open<NameDialogue>(question, verb, std::move(then));
    }

    void ask_to_replace(const std::string& question, const ui::Action& replace) override {
        desktop_.open<Question>("Export", question, replace_or_cancel(replace));
    }

    void show_export_box(ui::ExportForm& form) override { desktop_.open<ExportDialogue>(form); }

    void ask_which(const std::vector<StoredFile>& files,
                   std::function<void(StoredFile)> then) override {
        desktop_.open<OpenDialogue>("Saved maps", files, std::move(then));
    }

    void show_listings(std::vector<Listing> listings,
                       std::function<void(std::string)> copy) override {
        desktop_.open<ListingDialogue>(std::move(listings), std::move(copy));
    }

    Font font_;
    Desktop desktop_;
    std::size_t tab_ = 0;
    bool shows_legend_ = false;
};

} // namespace

std::unique_ptr<Program> make_acorn_demo(DemoOptions options, const acorn::Font& font) {
    return std::make_unique<AcornDemo>(std::move(options), font);
}

} // namespace coverdisc::mapmaker
