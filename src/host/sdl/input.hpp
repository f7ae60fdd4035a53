#pragma once

#include "core/event.hpp"
#include "host/sdl/display.hpp"
#include "host/sdl/keyboard.hpp"

#include <optional>
#include <vector>

namespace coverdisc::host {

/// Turns SDL's events into a program's.
class SdlInput {
public:
    explicit SdlInput(SdlDisplay& display) : display_(&display) {}

    /// Sleeps until something happens or the time is up, and returns all that has happened.
    std::vector<Event> wait(std::optional<int> milliseconds);
    bool wants_to_close() const { return wants_to_close_; }
    /// The clipboard will come with the next events: after those before it, which may be a copy.
    void paste() { wants_clipboard_ = true; }

private:
    void translate(const SDL_Event& sdl);
    void press_key(Key key);
    void read_clipboard();
    void move_pointer(Point in_window);
    void use_button(const SDL_MouseButtonEvent& sdl);

    SdlDisplay* display_;
    SdlKeyboard keyboard_;
    std::vector<Event> events_;
    std::optional<Point> pointer_;
    bool wants_clipboard_ = false;
    bool wants_to_close_ = false;
};

} // namespace coverdisc::host
