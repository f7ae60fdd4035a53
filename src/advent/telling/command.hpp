#pragma once

#include "advent/telling/prose.hpp"
#include "formats/advent/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::advent {

enum class Verb {
    go,
    travel, ///< To a room that has been seen.
    look,
    attack,
    fight,
    flee,
    take,
    rest,
    score,
    inventory,
    map,
    hint,
    help,
    brief,
    verbose,
    again,
    oops,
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
    /// As they were typed: the name of a save or of a room, or the word for `oops`.
    std::string words;
    Noun noun;
    Noun weapon;
    /// The word that `oops` would replace.
    std::string doubtful;
};

/// "n. w then take" is three. There is always at least one.
std::vector<std::string> split_commands(std::string_view line);

Command parse_command(std::string_view line);

/// One word for each thing that can be done.
std::vector<std::string> usual_commands();

} // namespace coverdisc::advent
