#pragma once

#include "formats/advent/files.hpp"

#include <string>
#include <string_view>

namespace coverdisc::advent {

enum class Verb {
    go,
    look,
    attack,
    fight,
    flee,
    take,
    rest,
    score,
    inventory,
    map,
    help,
    again,
    undo,
    save,
    restore,
    saves,
    transcript,
    restart,
    quit,
    other, ///< Nothing that the game can do. `words` is the reply.
};

struct Command {
    Verb verb = Verb::other;
    Direction direction{};
    /// For save and restore, the name as it was typed.
    std::string words;
};

Command parse_command(std::string_view line);

} // namespace coverdisc::advent
