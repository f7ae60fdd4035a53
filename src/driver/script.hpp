// Play scripts: a keyboard and a mouse, written down. The verbs are in docs/command-line.md.
#pragma once

#include "core/event.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace coverdisc::host {

struct Script {
    struct Wait {
        int frames = 0;
    };
    struct Shot {
        std::string path;
    };
    struct State {
        std::string path;
    };
    /// The driver finds the place that it leads to.
    struct Drop {
        std::string path;
    };
    /// What a user does.
    using Input = std::variant<Event, Drop>;
    using Command = std::variant<Input, Wait, Shot, State>;

    std::vector<Command> commands;
    /// Stands in for --seed, so that a recording plays back the same.
    std::optional<std::uint64_t> seed;
};

/// `text` is in any encoding. Throws InputError, naming the line.
Script parse_script(std::string_view text, const std::string& file);

/// The line that gives `event`; empty for those that do not come from the user.
std::string to_script_line(const Event& event);

} // namespace coverdisc::host
