#include "host/sdl/keyboard.hpp"
#include "support/catch.hpp"
#include "ui/form.hpp"
#include "ui/menu.hpp"

#include <string>
#include <string_view>

using namespace coverdisc;

namespace {

/// The events that SDL sends under X11 for one key, and the keys that they give, as in a script.
std::string keys_from(SDL_Scancode position, char32_t symbol, int modifiers,
                      std::string_view typed = "", bool is_repeat = false) {
    SDL_Event down{.type = SDL_KEYDOWN};
    down.key.keysym = {position, static_cast<SDL_Keycode>(symbol), static_cast<Uint16>(modifiers)};
    down.key.repeat = is_repeat ? 1 : 0;
    SDL_Event text{.text = {.type = SDL_TEXTINPUT}};
    typed.copy(std::data(text.text.text), typed.size());

    host::SdlKeyboard keyboard;
    std::string names;
    for (const SDL_Event& event : {down, text}) {
        for (const Key key : keyboard.translate(event)) {
            names += (names.empty() ? "" : " ") + to_string(key);
        }
    }
    return names;
}

} // namespace

TEST_CASE("Ctrl shortcuts work on layouts with no Latin letters") {
    CHECK(keys_from(SDL_SCANCODE_Z, U'я', KMOD_LCTRL) == "Ctrl+Z");
    CHECK(keys_from(SDL_SCANCODE_S, U'σ', KMOD_RCTRL, "σ") == "Ctrl+S");
    CHECK(keys_from(SDL_SCANCODE_SLASH, U'ฝ', KMOD_LCTRL) == "Ctrl+/");
}

TEST_CASE("a Latin layout's shortcuts are where its letters are printed") {
    CHECK(keys_from(SDL_SCANCODE_W, 'z', KMOD_LCTRL) == "Ctrl+Z");
    CHECK(keys_from(SDL_SCANCODE_Q, 'a', KMOD_NONE, "a") == "a");
    CHECK(keys_from(SDL_SCANCODE_Q, 'a', KMOD_CAPS, "A") == "A");
}

TEST_CASE("a key types its own character, and has an alias for shortcuts") {
    CHECK(keys_from(SDL_SCANCODE_U, U'г', KMOD_NONE, "г") == "г/u");
    // SDL gives AZERTY's top row as digits or as what it types, according to its version.
    CHECK(keys_from(SDL_SCANCODE_2, GENERATE(U'é', U'2'), KMOD_NUM, "é") == "é/2");
    CHECK(keys_from(SDL_SCANCODE_2, U'é', KMOD_LSHIFT, "2") == "2");
    CHECK(keys_from(SDL_SCANCODE_1, '1', KMOD_LSHIFT, "!") == "!");
    CHECK(to_string(parse_key("é/2").value()) == "é/2");
}

TEST_CASE("an alias is used only where the character itself means nothing") {
    const Key six = parse_key("-/6").value();
    std::string done;
    const auto doing = [&](const char* what) { return [&done, what] { done = what; }; };
    ui::MenuItems items{{"Six", doing("six"), Key::typing('6')}};
    ui::match_shortcut(items, event::KeyPressed{six}).value()();
    CHECK(done == "six");
    items.push_back({"Less", doing("less"), Key::typing('-')});
    ui::match_shortcut(items, event::KeyPressed{six}).value()();
    CHECK(done == "less");

    ui::Widgets widgets{ui::Button{{0, 0, 9, 9}, "Six", doing("six"), Key::typing('6')}};
    ui::Form form;
    form.show(widgets);
    form.handle(event::KeyPressed{six}).value()();
    CHECK(done == "six");
    widgets.emplace_back(
        ui::Field{{0, 9, 9, 9}, "", 5, [&](std::string t) { done = std::move(t); }});
    form.show(widgets);
    form.handle(event::KeyPressed{six}).value()();
    CHECK(done == "-");
}

TEST_CASE("a shortcut types nothing, but AltGr does") {
    CHECK(keys_from(SDL_SCANCODE_1, '1', KMOD_LCTRL, "1") == "Ctrl+1");
    CHECK(keys_from(SDL_SCANCODE_Z, 'z', KMOD_LGUI, "z") == "Ctrl+Z");
    CHECK(keys_from(SDL_SCANCODE_SPACE, ' ', KMOD_LCTRL, " ").empty());
    const int alt_gr = GENERATE(as<int>{}, KMOD_MODE, KMOD_RALT, KMOD_LCTRL | KMOD_RALT);
    CHECK(keys_from(SDL_SCANCODE_Q, 'q', alt_gr, "@") == "@");
}

TEST_CASE("Alt+Return is the key for full screen, and does not repeat") {
    CHECK(keys_from(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT) == "F11");
    CHECK(keys_from(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_RALT) == "F11");
    CHECK(keys_from(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT, "", true).empty());
    CHECK(keys_from(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_NONE, "", true) == "Return");
    CHECK(keys_from(SDL_SCANCODE_Q, U'й', KMOD_LCTRL, "", true).empty());
}

TEST_CASE("the keypad has arrows unless Num Lock is on") {
    CHECK(keys_from(SDL_SCANCODE_KP_8, SDLK_KP_8, KMOD_NONE) == "Up");
    CHECK(keys_from(SDL_SCANCODE_KP_3, SDLK_KP_3, KMOD_NONE) == "PageDown");
    CHECK(keys_from(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_LSHIFT, "4") == "Shift+Left");
    CHECK(keys_from(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM, "4") == "4");
    CHECK(keys_from(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM | KMOD_LSHIFT) == "Left");
}
