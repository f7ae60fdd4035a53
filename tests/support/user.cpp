#include "support/user.hpp"

#include "host/posix/file_system.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::test {

User::User(std::shared_ptr<Program> program, Keeps keeps)
    : program_(std::move(program)),
      storage_(keeps == Keeps::saves ? host::DiscStorage::Settings::in_memory
                                     : host::DiscStorage::Settings::on_disc),
      driver_(*program_, {.storage = &storage_, .files = &host::file_system(), .bots = &bots_}) {
    driver_.start();
}

void User::does(const std::string& lines) {
    std::string text = lines;
    std::ranges::replace(text, ';', '\n');
    for (const auto& command : host::parse_script(text, "test").commands) {
        if (const auto* wait = std::get_if<host::Script::Wait>(&command)) {
            driver_.advance(wait->frames);
        } else {
            driver_.send(std::get<host::Script::Input>(command));
        }
    }
}

void User::clicks(Point at, const std::string& button) {
    does(fmt::format("click {} {} {}", at.x, at.y, button));
}

Saves saves_in(const SaveFolder& folder) {
    host::DiscStorage storage;
    Saves found;
    host::run_requests(storage, [&](Requests& requests) {
        folder.list(requests, [&](const Saves& listed) {
            found.error = listed.error;
            folder.read(requests, listed.files,
                        [&](const Saves& read) { found.files = read.files; });
        });
    });
    return found;
}

} // namespace coverdisc::test
