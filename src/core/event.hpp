// Everything that can happen to a program.
#pragma once

#include "core/key.hpp"
#include "formats/base/geometry.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace coverdisc {

/// Left, middle and right, by Acorn's names.
enum class MouseButton { select, menu, adjust };

/// One of the files that a program keeps for its user.
struct StoredFile {
    std::string name;
    std::string contents;
    std::string date; ///< When it was written, for people to read.
};

namespace event {

/// The first event, and the only one of its kind.
struct Started {};
/// The last event: the window is closing.
struct Closing {};
/// Answers effect::WakeAfter.
struct Woken {};

struct KeyPressed {
    Key key;
};
struct PointerMoved {
    Point at;
};
struct ButtonDown {
    Point at;
    MouseButton button = MouseButton::select;
};
struct ButtonUp {
    Point at;
    MouseButton button = MouseButton::select;
};
/// In notches: positive is away from the user, and to the right.
struct WheelTurned {
    int up = 0;
    int right = 0;
};
struct Pasted {
    std::string text;
};
struct Dropped {
    std::string path;
};

/// A whole line, from a terminal.
struct LineEntered {
    std::string text;
};

/// Answers effect::Export.
struct Exported {
    std::string message; ///< Where the file is, or why it is not.
};
/// Answers effect::WriteFolder.
struct FolderWritten {
    std::optional<std::string> error;
    bool was_not_as_expected = false;
};
/// Answers effect::Store.
struct Stored {
    std::string name; ///< The name that it was given.
    int tag = 0;
    std::optional<std::string> error;
};
/// Answers effect::Load.
struct Loaded {
    StoredFile file;
    std::optional<std::string> error;
};
/// Answers effect::Fetch.
struct Fetched {
    std::vector<StoredFile> files; ///< Newest first.
    /// Why the shelf cannot be read, as a sentence. One that is not there is only empty.
    std::optional<std::string> error;
};
/// Answers effect::Recall and effect::Remember.
struct Recalled {
    std::string program;
    StoredFile file; ///< Empty if there are no settings yet.
    std::optional<std::string> read_error;
    std::optional<std::string> write_error;
};
/// Answers effect::AskBot.
struct BotAnswered {
    std::string line;
};

} // namespace event

using Event = std::variant<event::Started, event::Closing, event::Woken, event::KeyPressed,
                           event::PointerMoved, event::ButtonDown, event::ButtonUp,
                           event::WheelTurned, event::Pasted, event::Dropped, event::LineEntered,
                           event::Exported, event::FolderWritten, event::Stored, event::Loaded,
                           event::Fetched, event::Recalled, event::BotAnswered>;

/// The key that `event` presses, folded for comparing with shortcuts.
inline std::optional<Key> shortcut_in(const Event& event) {
    const auto* pressed = std::get_if<event::KeyPressed>(&event);
    return pressed != nullptr ? std::optional{pressed->key.folded()} : std::nullopt;
}

} // namespace coverdisc
