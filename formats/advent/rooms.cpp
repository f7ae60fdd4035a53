// AdVent.DAT: a denomination, and then for each room its coordinates, a description that ends
// in a slash, six Y or N, and two pointers.

#include "formats/advent/lines.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

bool has_pointers(const Lines& lines, std::size_t ahead) {
    return text::trim(lines.peek(ahead)).starts_with('*') &&
           text::trim(lines.peek(ahead + 1)).starts_with('$');
}

/// If the current line ends the description, how many lines ahead its exits are. A slash alone is
/// not enough, as descriptions may hold slashes too.
std::optional<std::size_t> lines_to_exits(const Lines& lines, std::string_view after_slash) {
    if (!after_slash.empty()) {
        return is_exits(after_slash) ? std::optional<std::size_t>{0} : std::nullopt;
    }
    constexpr std::size_t most_blank_lines = 3;
    std::size_t ahead = 1;
    while (ahead <= most_blank_lines && text::trim(lines.peek(ahead)).empty()) {
        ++ahead;
    }
    // Mistyped exits must still end it, or this room would swallow the next.
    const std::string_view next = text::trim(lines.peek(ahead));
    const bool ends = is_exits(next) || (text::trim(lines.peek()) == "/" &&
                                         (is_yes_or_no(next) || has_pointers(lines, ahead + 1)));
    return ends ? std::optional{ahead} : std::nullopt;
}

/// Whether the lines from here are the end of one room and the start of another.
bool has_run_into_next_room(const Lines& lines) {
    return is_exits(text::trim(lines.peek())) && has_pointers(lines, 1);
}

bool looks_like_a_rooms_first_line(std::string_view line) {
    constexpr std::size_t longest = std::string_view{"-001,-001,-001"}.size();
    const auto at = line.size() <= longest ? Lines::parse_coordinates(line) : std::nullopt;
    return at && to_string(*at) == line;
}

void read_exits(Lines& lines, std::string_view letters, Room& room) {
    room.exits_line = lines.number();
    if (is_exits(letters)) {
        for (std::size_t i = 0; i < letters.size(); ++i) {
            room.exits[i] = letters[i] == 'Y' || letters[i] == 'y';
        }
    } else {
        lines.expected("six Y or N, for north, south, east, west, up and down");
    }
    lines.advance();
}

void read_description_and_exits(Lines& lines, Room& room) {
    for (bool is_first = true; !lines.at_end(); lines.advance(), is_first = false) {
        const std::string_view line = text::trim_end(lines.peek());
        // Searching forwards is much the quicker, and most lines have none.
        const bool has_slash = line.find('/') != std::string_view::npos;
        const std::size_t slash = has_slash ? line.rfind('/') : line.size();
        const std::string_view after = has_slash ? text::trim(line.substr(slash + 1)) : "";
        const auto ahead = has_slash ? lines_to_exits(lines, after) : std::nullopt;
        if (!ahead && has_run_into_next_room(lines)) {
            lines.expected("a / to end the description before its exits");
            read_exits(lines, text::trim(line), room);
            return;
        }
        if (looks_like_a_rooms_first_line(line)) {
            lines.warn(
                fmt::format("this is part of the description of {}; if it starts another room, "
                            "then that one lacks its / and exits",
                            to_string(room.at)));
        }
        const std::string_view words = ahead ? text::trim_end(line.substr(0, slash)) : line;
        if (!ahead || !words.empty()) {
            room.description.append(is_first ? "" : "\n").append(words);
        }
        if (ahead) {
            lines.advance(*ahead);
            read_exits(lines, *ahead == 0 ? after : text::trim(lines.peek()), room);
            return;
        }
    }
    lines.note(Finding::Level::error, room.line,
               "the room's description never ends: it needs a / and then six Y or N");
}

Pointer read_pointer(Lines& lines, std::string_view line) {
    line.remove_prefix(1);
    if (line.starts_with(' ') && !text::trim(line).empty()) {
        lines.warn("AdVent 0.5 would take the space for the key");
        line = text::trim(line);
    }
    Pointer pointer{.line = lines.number()};
    const char32_t key = line.empty() ? U'0' : text::take_character(line);
    if (key != U'0') {
        pointer.key = key;
    }
    if (!text::trim(line).empty()) {
        lines.warn(fmt::format("a key is one character, so \"{}\" is ignored", line));
    }
    lines.advance();
    return pointer;
}

void read_pointers(Lines& lines, Room& room) {
    while (lines.skip_blank_lines()) {
        // A space at its end may be the key.
        const std::string_view line = lines.peek().substr(lines.peek().find_first_not_of(" \t"));
        Pointer& pointer = line.starts_with('*') ? room.monster : room.treasure;
        if ((!line.starts_with('*') && !line.starts_with('$')) || pointer.line != 0) {
            return;
        }
        pointer = read_pointer(lines, line);
    }
}

/// Recovers from a fault by going on to the next line that could start a room.
void skip_to_a_room(Lines& lines) {
    do {
        lines.advance();
    } while (!lines.at_end() && !Lines::parse_coordinates(lines.peek()));
}

} // namespace

void read_rooms(const SourceText& source, AdventureFiles& into) {
    Lines lines{source};
    lines.skip_blank_lines();
    if (!Lines::parse_coordinates(lines.peek())) {
        into.denomination = text::trim(lines.peek());
        lines.advance();
    } else if (lines.number() == 1) {
        lines.warn("the file should start with a denomination, such as Gold Pieces");
    }
    while (lines.skip_blank_lines()) {
        const auto at = lines.coordinates(lines.peek());
        if (!at) {
            lines.expected("a room's coordinates, such as 001,-002,001");
            skip_to_a_room(lines);
            continue;
        }
        Room& room = into.rooms.emplace_back(Room{.at = *at, .line = lines.number()});
        lines.advance();
        read_description_and_exits(lines, room);
        read_pointers(lines, room);
    }
}

} // namespace coverdisc::advent
