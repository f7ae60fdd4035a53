#pragma once

#include "advent/screens/menus.hpp"
#include "advent/telling/session.hpp"
#include "mac/console.hpp"
#include "mac/window.hpp"
#include "ui/form.hpp"

namespace coverdisc::advent {

/// The console, between a status line and a row of buttons.
class TextWindow final : public mac::Window {
public:
    struct Actions {
        Enter enter;
        Enter typed; ///< For a line that the console has shown already.
        ui::Action restore;
        ui::Action toggle_map;
    };

    /// The session and the map window must outlive it.
    TextWindow(const Session& session, const ui::Window& map, Actions actions);

    mac::Console& console() { return console_; }
    const mac::Console& console() const { return console_; }

    std::string title() const override;
    Size smallest() const override { return {260, 100}; }
    ui::Scrolling scrolling() const override;
    void set_scroll_offset(Point offset) override { console_.scroll_to(offset.y); }
    void lay_out() override;
    bool handle(const Event& event) override;
    void ask_to_close(MouseButton /*button*/) override { actions_.enter("quit"); }

    void draw(mac::Screen& screen, Look look) const override;
    bool has_caret() const override { return true; }
    bool has_text_at(Point at) const override { return console_.bounds().contains(at); }

private:
    const Quest& quest() const { return session_->quest(); }
    void draw_status(mac::Screen& screen) const;
    Rect button_row() const;
    ui::Widgets buttons() const;

    const Session* session_;
    const ui::Window* map_;
    Actions actions_;
    mac::Console console_{{}, 1};
    ui::Form controls_ = ui::Form::for_the_mouse();
};

} // namespace coverdisc::advent
