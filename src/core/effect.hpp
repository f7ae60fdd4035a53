// Everything that a program can ask of its host.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace coverdisc {

/// Programs know time only as a count of these.
inline constexpr int frames_per_second = 50;

/// Where a program keeps the user's files about one thing, such as the games on one map.
struct Shelf {
    std::string program;
    std::string subject;
};

namespace effect {

/// Asks for event::Woken. It replaces any such request that is still waiting.
struct WakeAfter {
    int frames = 1;
};

/// Keeps a file for the user, and is answered by event::Stored.
struct Store {
    Shelf shelf;
    std::string name;
    std::string contents;
    /// Never replace a file: put the first free number after `name`.
    bool numbered = false;
    /// Comes back in the answer, for a program that keeps several files.
    int tag = 0;
};

/// Asks for event::Fetched, with all that is on a shelf.
struct Fetch {
    Shelf shelf;
};

struct ToggleFullScreen {};
struct TakeScreenshot {};
/// Asks the host to close, which it does with event::Closing.
struct Quit {};

} // namespace effect

using Effect = std::variant<effect::WakeAfter, effect::Store, effect::Fetch,
                            effect::ToggleFullScreen, effect::TakeScreenshot, effect::Quit>;
using Effects = std::vector<Effect>;

} // namespace coverdisc
