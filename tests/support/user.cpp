#include "support/user.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::test {

User::User(std::unique_ptr<Program> program) : program_(std::move(program)), driver_(*program_) {
    driver_.start();
}

void User::does(const std::string& lines) {
    std::string text = lines;
    std::ranges::replace(text, ';', '\n');
    for (const auto& command : host::parse_script(text, "test").commands) {
        if (const auto* wait = std::get_if<host::Script::Wait>(&command)) {
            driver_.advance(wait->frames);
        } else {
            driver_.send(std::get<Event>(command));
        }
    }
}

void User::clicks(Point at, const std::string& button) {
    does(fmt::format("click {} {} {}", at.x, at.y, button));
}

void User::fiddles(Random& random) {
    static const std::vector<std::string> keys{"Return",     "Return",    "Shift+Return",
                                               "Space",      "Escape",    "Tab",
                                               "Tab",        "Shift+Tab", "Up",
                                               "Down",       "Left",      "Right",
                                               "Shift+Left", "Home",      "End",
                                               "PageUp",     "PageDown",  "Backspace",
                                               "Delete",     "F1",        "F2",
                                               "F3",         "F10",       "1",
                                               "5",          "é",         "+",
                                               "-"};
    static const std::vector<std::string> buttons{"select", "select", "select", "adjust", "menu"};
    const auto somewhere = [&] {
        const int x = random.between(-4, 516);
        return fmt::format("{} {}", random.below(2) == 0 ? x : x % 320, random.between(-4, 346));
    };
    const auto letter = static_cast<char>('a' + random.below(26));
    const std::string from = somewhere();
    const std::string to = somewhere();
    const std::string& button = random.pick(buttons);
    const std::vector<std::string> lines{
        "key " + random.pick(keys),
        "key " + random.pick(keys),
        fmt::format("key {}", letter),
        fmt::format("key {}{}", letter != 'q' && random.below(4) == 0 ? "Ctrl+" : "", letter),
        fmt::format("click {} {}", from, button),
        fmt::format("click {}", to),
        fmt::format("drag {} {}", from, to),
        fmt::format("{} {}", random.below(2) == 0 ? "down" : "up", from),
        fmt::format("wheel {}", random.between(-3, 3)),
        fmt::format("wait {}", random.below(60))};
    does(random.pick(lines));
}

} // namespace coverdisc::test
