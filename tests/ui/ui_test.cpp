#include "support/catch.hpp"
#include "ui/form.hpp"
#include "ui/menu.hpp"
#include "ui/wrap.hpp"

using namespace coverdisc;
using namespace ui;

namespace {

/// A form with one of each control, one above another, ten pixels apart.
struct Sampler {
    Sampler() { refresh(); }

    void refresh() {
        form.show(
            {Field{{0, 0, 100, 10}, name, 5, [this](std::string t) { name = std::move(t); }},
             Slider{{0, 10, 101, 10}, 0, 50, amount, [this](int v) { amount = v; }},
             Chooser{{0, 20, 100, 10}, {"a", "b", "c"}, option, [this](int v) { option = v; }},
             List{{0, 30, 100, 10}, 5, {"0", "1", "2"}, row, [this](int v) { row = v; }},
             Button{{0, 40, 100, 10}, "Never", {}, Key::typing('n')},
             Button{{0, 50, 100, 10}, "OK", [this] { ++presses; }, Key{KeyCode::enter}}});
    }
    void send(const Event& event) {
        if (const Response action = form.handle(event)) {
            (*action)();
        }
        refresh();
    }
    void keys(std::initializer_list<const char*> names) {
        for (const char* key : names) {
            send(event::KeyPressed{parse_key(key).value()});
        }
    }
    void drag(Point from, Point to, MouseButton button = MouseButton::select) {
        send(event::ButtonDown{from, button});
        send(event::PointerMoved{to});
        send(event::ButtonUp{to, button});
    }

    Form form;
    std::string name;
    int amount = 0;
    int option = 0;
    int row = 0;
    int presses = 0;
};

} // namespace

TEST_CASE_METHOD(Sampler, "a button acts when it is let go with the pointer still on it") {
    drag({5, 55}, {5, 5});
    drag({5, 45}, {5, 45});
    CHECK(presses == 0);
    drag({5, 55}, {6, 56});
    CHECK(presses == 1);
}

TEST_CASE_METHOD(Sampler, "a slider follows a drag beyond its ends") {
    drag({0, 15}, {50, 200});
    CHECK(amount == 25);
    drag({50, 15}, {999, 15});
    CHECK(amount == 50);
}

TEST_CASE_METHOD(Sampler, "a chooser wraps round, and Adjust works it backwards") {
    drag({2, 25}, {2, 25});
    CHECK(option == 2);
    drag({95, 25}, {95, 25}, MouseButton::adjust);
    CHECK(option == 1);
}

TEST_CASE_METHOD(Sampler, "the keyboard reaches every control") {
    keys({"n", "é", "Left", "x", "End", "Backspace", "1", "2", "3", "4"});
    CHECK(name == "nx123");
    keys({"Tab", "End", "Left", "Tab", "Right", "Tab", "Down", "Down", "Down"});
    CHECK(amount == 49);
    CHECK(option == 1);
    CHECK(row == 2);
    keys({"Return", "Tab", "Space"});
    CHECK(presses == 2);
}

TEST_CASE_METHOD(Sampler, "a click in a list allows for the page that is showing") {
    row = 2;
    refresh();
    drag({5, 31}, {5, 31});
    CHECK(row == 2);
}

TEST_CASE("a scroll bar moves by lines, by pages, and with its thumb") {
    int value = 50;
    Form form;
    const auto send = [&](const Event& event) {
        form.show({ScrollBar{{0, 0, 10, 130}, 100, value, 20, [&](int v) { value = v; }}});
        form.handle(event).value()();
    };
    send(event::ButtonDown{{5, 5}});
    CHECK(value == 49);
    send(event::ButtonDown{{5, 100}});
    CHECK(value == 69);
    send(event::ButtonDown{{5, 84}});
    send(event::PointerMoved{{40, 45}});
    CHECK(value == 30);
}

TEST_CASE("the scroll bar of an empty list chooses no row") {
    int choices = 0;
    const List list{{0, 0, 50, 100}, 10, {}, 0, [&](int) { ++choices; }};
    Form form;
    form.show({list.scroll_bar(10)});
    const Point thumb = list.scroll_bar(10).thumb().centre();
    for (const Event& event :
         std::vector<Event>{event::KeyPressed{{KeyCode::page_down}}, event::WheelTurned{1},
                            event::ButtonDown{thumb}, event::PointerMoved{{55, 90}}}) {
        form.handle(event).value()();
    }
    CHECK(choices == 0);
}

TEST_CASE("a menu passes over what is greyed out") {
    std::string chosen;
    Menu menu{{{.label = "One", .action = [&] { chosen = "One"; }, .ends_group = true},
               {"Two"},
               {"Three", [&] { chosen = "Three"; }, Key::with_ctrl('t')}},
              {0, 0, 50, 34},
              {10, 4}};
    SECTION("by keyboard") {
        menu.handle(event::KeyPressed{{KeyCode::down}});
        menu.handle(event::KeyPressed{{KeyCode::down}});
        menu.handle(event::KeyPressed{{KeyCode::enter}}).value()();
    }
    SECTION("by mouse") {
        menu.handle(event::PointerMoved{{5, 16}});
        CHECK_FALSE(menu.handle(event::ButtonUp{{5, 16}}));
        menu.handle(event::PointerMoved{{5, 24}});
        menu.handle(event::ButtonUp{{5, 24}}).value()();
    }
    SECTION("by shortcut") {
        match_shortcut(menu.items(), event::KeyPressed{Key::with_ctrl('t')}).value()();
    }
    CHECK(chosen == "Three");
}

TEST_CASE("text wraps at spaces") {
    using Lines = std::vector<std::string>;
    CHECK(wrap("one two three", 7) == Lines{"one two", "three"});
    CHECK(wrap("a\n\n  b", 7) == Lines{"a", "", "  b"});
    CHECK(wrap("éléphantine", 5) == Lines{"éléph", "antin", "e"});
    CHECK(shortened("Kamchatka", 5) == "Kamc…");
    CHECK(shortened("Siam", 4) == "Siam");
}

TEST_CASE("a path that is too long for a line is broken after a slash") {
    CHECK(wrap("See /home/saves/Autosave.json", 14) ==
          std::vector<std::string>{"See", "/home/saves/", "Autosave.json"});
}
