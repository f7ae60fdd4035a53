// Everything that a program can ask of its host.
#pragma once

#include "core/monitor.hpp"
#include "core/stored_file.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace coverdisc {

/// Programs know time only as a count of these.
inline constexpr int frames_per_second = 50;

namespace effect {

/// Asks for event::Woken. It replaces any such request that is still waiting.
struct WakeAfter {
    int frames = 1;
};

/// Asks for event::ReadDone.
struct Read {
    static constexpr std::size_t whole = std::numeric_limits<std::size_t>::max();

    RequestId id = 0;
    StorageFolder folder;
    /// With none, the folder is listed: newest first, without contents, and with a / after the name
    /// of each folder in it.
    std::vector<std::string> names;
    /// From the start of each.
    std::size_t most_bytes = whole;
};

/// Makes all of the changes, or none if any file is not as expected. Other files in the folder are
/// left alone. It is answered by event::WriteDone.
struct Write {
    struct Change {
        std::string name; ///< One that ends in / is a folder.
        /// Without any, the file is removed.
        std::optional<std::string> contents;
        /// What the file must hold, if it is there. With nothing, it may hold anything.
        std::optional<std::string> expected = "";
        /// For a copy that keeps its original's date.
        std::optional<Time> modified;

        bool may_replace(const std::string& there) const { return !expected || there == *expected; }
    };

    RequestId id = 0;
    StorageFolder folder;
    std::vector<Change> changes;
    /// For one file: if it is not as expected, write a new one, with the first free number.
    bool may_number = false;
};

/// Has work that may be slow done outside any step, perhaps on another thread, and is answered by
/// event::ComputeDone. Until then, steps must leave alone whatever it uses. It must not throw.
struct Compute {
    RequestId id = 0;
    std::function<void()> work;
};

/// A request to a web server, which is answered by event::Fetched.
struct Fetch {
    RequestId id = 0;
    std::string url;
    std::string token;
    /// With one, it is a POST.
    std::optional<std::string> body;
    /// It is not sent for this many frames.
    int delay = 0;
    /// Its answer may be long in coming, so scripts and closing do not wait for it.
    bool is_background = false;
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

/// Text that has just been shown, for a screen reader: whole lines, with LF after each.
struct Announce {
    std::string text;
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
struct SetMonitor {
    Monitor monitor = Monitor::exact;
};
struct TakeScreenshot {};
/// Asks the host to close, which it does with event::Closing.
struct Quit {};

} // namespace effect

using Effect = std::variant<effect::WakeAfter, effect::Read, effect::Write, effect::Compute,
                            effect::Fetch, effect::AskBot, effect::Announce, effect::SetMonitor,
                            effect::Sound, effect::Copy, effect::Paste, effect::ToggleFullScreen,
                            effect::Rescale, effect::TakeScreenshot, effect::Quit>;
using Effects = std::vector<Effect>;

} // namespace coverdisc
