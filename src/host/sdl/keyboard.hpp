#pragma once

#include "core/key.hpp"

#include <SDL.h>

#include <vector>

namespace coverdisc::host {

/// Turns SDL's keyboard events into keys. SDL reports a key that types something twice: as
/// SDL_KEYDOWN, and straight afterwards as SDL_TEXTINPUT, which alone knows about Shift, AltGr
/// and dead keys.
class SdlKeyboard {
public:
    /// Most events give one key or none.
    std::vector<Key> translate(const SDL_Event& sdl);

private:
    std::vector<Key> press(const SDL_KeyboardEvent& sdl);
    std::vector<Key> type(const SDL_TextInputEvent& sdl) const;

    // About the last key pressed, for the text that may follow it.
    bool is_text_unwanted_ = false;
    char32_t alias_ = 0;
};

} // namespace coverdisc::host
