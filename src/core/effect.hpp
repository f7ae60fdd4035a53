// Everything that a program can ask of its host.
#pragma once

#include "formats/base/files.hpp"

#include <cstdint>
#include <optional>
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

    bool operator==(const Shelf&) const = default;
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
    /// Never replace a file: if `name` is taken, put the first free number after it.
    bool numbered = false;
    /// Comes back in the answer, for a program that keeps several files.
    int tag = 0;
    /// The only contents that may be replaced. If the file has others, this one is numbered.
    std::string expected;
};

/// Asks for event::Fetched, with all that is on a shelf.
struct Fetch {
    Shelf shelf;
};

/// Asks for event::Loaded, with a file that the user has named by dropping it.
struct Load {
    std::string path;
};

/// Writes a new file for the user to take elsewhere, and is answered by event::Exported.
struct Export {
    std::string name;
    std::string extension; ///< With its dot.
    Bytes bytes;
};

/// Replaces or adds these files in a folder that the user has named, making it if need be, and is
/// answered by event::FolderWritten. Other files there are left alone.
struct WriteFolder {
    std::string path;
    Files files;
    /// If any of these is there with other contents, nothing is written.
    Files expected;
};

/// Asks for event::Recalled, if this run keeps settings.
struct Recall {
    std::string program;
};
/// Keeps a program's settings for the next run, if this run keeps any. It is answered as a Recall
/// is, with whatever is there afterwards.
struct Remember {
    std::string program;
    std::string contents;
    /// If the file has other contents, it is left alone.
    std::string expected;
};

/// Sends a line to an outside bot, and is answered by event::BotAnswered. There must be no other
/// question until then. A bot that fails ends the run.
struct AskBot {
    int seat = 0;     ///< Each has a process of its own.
    std::string name; ///< As in a list of players.
    std::string request;

    bool operator==(const AskBot&) const = default;
};

/// Plays in place of any other, if there is anything to play it on.
struct Sound {
    int samples_per_second = 0;
    std::vector<std::int8_t> samples;
};

struct Copy {
    std::string text;
};
/// Asks for the clipboard, which comes as event::Pasted with Return between its lines.
struct Paste {};

struct ToggleFullScreen {};

/// Resizes the window to enlarge the screen this many times, or else as much as is comfortable.
struct Rescale {
    std::optional<int> scale;
};
struct TakeScreenshot {};
/// Asks the host to close, which it does with event::Closing.
struct Quit {};

} // namespace effect

using Effect =
    std::variant<effect::WakeAfter, effect::Store, effect::Fetch, effect::Load, effect::Export,
                 effect::WriteFolder, effect::Recall, effect::Remember, effect::AskBot,
                 effect::Sound, effect::Copy, effect::Paste, effect::ToggleFullScreen,
                 effect::Rescale, effect::TakeScreenshot, effect::Quit>;
using Effects = std::vector<Effect>;

} // namespace coverdisc
