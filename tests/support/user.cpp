#include "support/user.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::test {

User::User(std::unique_ptr<Program> program, Keeps keeps)
    : program_(std::move(program)), driver_(*program_) {
    if (keeps == Keeps::saves_and_settings) {
        driver_.keep_settings();
    }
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

} // namespace coverdisc::test
