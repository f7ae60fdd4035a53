#include "host/sdl/input.hpp"

#include "formats/base/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::host {
namespace {

using SdlText = std::unique_ptr<char, void (*)(void*)>;

struct SpecialKey {
    SDL_Keycode sdl;
    KeyCode code;
};

constexpr auto special_keys = std::to_array<SpecialKey>({
    {SDLK_RETURN, KeyCode::enter},
    {SDLK_KP_ENTER, KeyCode::enter},
    {SDLK_ESCAPE, KeyCode::escape},
    {SDLK_TAB, KeyCode::tab},
    {SDLK_BACKSPACE, KeyCode::backspace},
    {SDLK_DELETE, KeyCode::del},
    {SDLK_UP, KeyCode::up},
    {SDLK_DOWN, KeyCode::down},
    {SDLK_LEFT, KeyCode::left},
    {SDLK_RIGHT, KeyCode::right},
    {SDLK_HOME, KeyCode::home},
    {SDLK_END, KeyCode::end},
    {SDLK_PAGEUP, KeyCode::page_up},
    {SDLK_PAGEDOWN, KeyCode::page_down},
});

std::optional<KeyCode> special_key(SDL_Keycode sdl) {
    if (sdl >= SDLK_F1 && sdl <= SDLK_F12) {
        return static_cast<KeyCode>(static_cast<int>(KeyCode::f1) + sdl - SDLK_F1);
    }
    const auto* found = std::ranges::find(special_keys, sdl, &SpecialKey::sdl);
    return found == special_keys.end() ? std::nullopt : std::optional{found->code};
}

/// A Mac's Command key counts as Control. Control with Alt is how some keyboards type symbols.
bool is_command(int modifiers) {
    return (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && (modifiers & KMOD_ALT) == 0;
}

} // namespace

std::vector<Event> SdlInput::wait(std::optional<int> milliseconds) {
    if (std::exchange(wants_clipboard_, false)) {
        read_clipboard();
        return std::exchange(events_, {});
    }
    SDL_Event sdl;
    for (int got = milliseconds ? SDL_WaitEventTimeout(&sdl, *milliseconds) : SDL_WaitEvent(&sdl);
         got != 0; got = wants_clipboard_ ? 0 : SDL_PollEvent(&sdl)) {
        translate(sdl);
    }
    return std::exchange(events_, {});
}

void SdlInput::translate(const SDL_Event& sdl) {
    switch (sdl.type) {
    case SDL_QUIT:
        wants_to_close_ = true;
        break;
    case SDL_WINDOWEVENT:
    case SDL_RENDER_TARGETS_RESET:
        display_->invalidate();
        break;
    case SDL_KEYDOWN:
        press_key(sdl.key.keysym, sdl.key.repeat != 0);
        break;
    case SDL_TEXTINPUT:
        for (const char32_t character : text::decode(std::data(sdl.text.text))) {
            events_.emplace_back(event::KeyPressed{Key::typing(character)});
        }
        break;
    case SDL_MOUSEMOTION:
        move_pointer({sdl.motion.x, sdl.motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        use_button(sdl.button);
        break;
    case SDL_MOUSEWHEEL:
        events_.emplace_back((SDL_GetModState() & KMOD_SHIFT) != 0
                                 ? event::WheelTurned{0, -sdl.wheel.y}
                                 : event::WheelTurned{sdl.wheel.y, sdl.wheel.x});
        break;
    case SDL_DROPFILE:
        events_.emplace_back(event::Dropped{SdlText{sdl.drop.file, SDL_free}.get()});
        break;
    default:
        break;
    }
}

/// Keys that type something come as SDL_TEXTINPUT instead, which knows the keyboard's layout.
void SdlInput::press_key(const SDL_Keysym& key, bool is_repeat) {
    const bool ctrl = is_command(key.mod);
    // Held a little too long, Quit would go on to leave the launcher too.
    if (is_repeat && ((ctrl && key.sym == SDLK_q) || (key.sym >= SDLK_F1 && key.sym <= SDLK_F12))) {
        return;
    }
    if (const auto code = special_key(key.sym)) {
        events_.emplace_back(event::KeyPressed{{*code, ctrl, (key.mod & KMOD_SHIFT) != 0}});
    } else if (ctrl && key.sym == SDLK_v) {
        paste();
    } else if (ctrl && key.sym > ' ' && key.sym <= '~') {
        events_.emplace_back(event::KeyPressed{Key::with_ctrl(key.sym)});
    }
}

/// Line by line, as if typed, which is also how a script can record it. A single line is not
/// entered, since a path or a name is often copied with its line end.
void SdlInput::read_clipboard() {
    const SdlText clipboard{SDL_GetClipboardText(), SDL_free};
    const std::string_view pasted = clipboard ? clipboard.get() : "";
    const auto lines = text::lines(pasted);
    for (const std::string_view line : lines) {
        events_.emplace_back(event::Pasted{std::string{line}});
        if (lines.size() > 1 && line.data() + line.size() != pasted.data() + pasted.size()) {
            events_.emplace_back(event::KeyPressed{{KeyCode::enter}});
        }
    }
}

void SdlInput::move_pointer(Point in_window) {
    const Point at = display_->to_screen(in_window);
    if (std::exchange(pointer_, at) != at) {
        events_.emplace_back(event::PointerMoved{at});
    }
}

void SdlInput::use_button(const SDL_MouseButtonEvent& sdl) {
    if (sdl.button > SDL_BUTTON_RIGHT) {
        return;
    }
    move_pointer({sdl.x, sdl.y});
    const Point at = display_->to_screen({sdl.x, sdl.y});
    const auto button = static_cast<MouseButton>(sdl.button - SDL_BUTTON_LEFT);
    events_.push_back(sdl.state == SDL_PRESSED ? Event{event::ButtonDown{at, button}}
                                               : Event{event::ButtonUp{at, button}});
}

} // namespace coverdisc::host
