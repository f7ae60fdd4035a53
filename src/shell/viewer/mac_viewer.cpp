#include "mac/controls.hpp"
#include "mac/desktop.hpp"
#include "mac/windows.hpp"
#include "shell/viewer/viewer.hpp"

#include <array>
#include <utility>

namespace coverdisc::shell {
namespace {

constexpr Rect mac_content{4, 41, 502, 296};
constexpr int mac_text_columns = 80;
constexpr int text_line_height = 11;

/// Greys, which come of zooming out, become an ordered pattern.
mac::Bits to_dots(const Image& image) {
    static constexpr std::array<std::array<int, 4>, 4> order{
        {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    mac::Bits dots{image.size()};
    auto pixel = image.cells().begin();
    auto dot = dots.cells().begin();
    for_each_point(image.bounds(), [&](Point p) {
        *dot++ = (pixel++)->green < 8 + 16 * order[p.y & 3][p.x & 3] ? 1 : 0;
    });
    return dots;
}

class MacViewer final : public Viewer {
public:
    MacViewer(Viewable viewable, mac::Fonts fonts)
        : Viewer(std::move(viewable), mac_text_columns, text_line_height, Rgb::from_hex(0xFFFFFF)),
          fonts_(std::move(fonts)), desktop_(fonts_) {}

    Image picture() const override {
        if (is_bare()) {
            mac::Screen screen{fonts_};
            draw_contents(screen);
            return screen.picture();
        }
        return desktop_.picture([this](mac::Screen& screen) {
            mac::draw_window(screen, window());
            screen.set_pattern_origin(mac_content.top_left());
            mac::draw_form(screen, form());
            screen.set_pattern_origin({});
            draw_contents(screen);
        });
    }

    Size screen_size() const override { return mac::screen_size; }
    PointerShape pointer() const override { return mac::arrow_pointer(); }

private:
    mac::WindowFrame window() const {
        return {mac_content, mac::shortened(fonts_.system, heading(), mac_content.width - 80)};
    }

    void draw_contents(mac::Screen& screen) const {
        screen.clip(pane().area());
        if (magnifier()) {
            screen.fill(pane().area(), mac::patterns::light_grey);
            screen.frame(picture_area().inset(-1));
            screen.copy_bits(picture_area().top_left(), to_dots(picture_in_view()));
        }
        for_each_line([&](const std::string& line, Point at) {
            screen.draw_string(at + Point{0, fonts_.console.ascent}, line, fonts_.console);
        });
    }

    void present(Magnifier& magnifier) override { set_bare(magnifier.size() == mac::screen_size); }

    ui::Widgets lay_out() override {
        if (is_bare()) {
            place_pane(mac::screen_bounds);
            return {};
        }
        const ui::MenuItems file_items = window_items();
        desktop_.show_menus({{"File", file_items}, {magnifier() ? "View" : "Edit", view_items()}});
        const int bar = mac::scroll_bar_thickness;
        place_pane({mac_content.x, mac_content.y, mac_content.width - bar + 1,
                    mac_content.height - (magnifier() ? bar - 1 : 0)});
        ui::Widgets widgets{ui::HotSpot{window().close_box(), file_items.back().action},
                            pane().vertical_bar(bar)};
        if (magnifier()) {
            widgets.emplace_back(pane().horizontal_bar(bar));
        }
        return widgets;
    }

    bool desktop_takes(const Event& event) override { return !is_bare() && desktop_.handle(event); }

    mac::Fonts fonts_;
    mac::Desktop desktop_;
};

} // namespace

std::unique_ptr<Program> make_mac_viewer(Viewable viewable, mac::Fonts fonts) {
    return std::make_unique<MacViewer>(std::move(viewable), std::move(fonts));
}

} // namespace coverdisc::shell
