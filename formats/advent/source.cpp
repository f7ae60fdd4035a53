#include "formats/advent/source.hpp"

#include "formats/advent/lines.hpp"
#include "formats/base/ascii.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/over_limit.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_write.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

using LineList = std::vector<std::string_view>;

std::string line_at(std::string_view text, std::size_t offset) {
    return fmt::format("line {}", text::line_number(text, offset));
}

/// Whether every room's coordinates and exits are followed by a second return.
bool has_double_spaced_rooms(std::string_view text) {
    // The start of the file is enough to judge by.
    constexpr std::size_t enough = 1 << 16;
    LineList lines = text::lines(text.substr(0, enough));
    lines.resize(lines.size() - (text.size() > enough ? 1 : 0));
    const auto is_empty = [&](std::size_t i) { return i >= lines.size() || lines[i].empty(); };
    bool has_exits = false;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const bool are_exits = is_exits(text::trim(lines[i]));
        if ((are_exits || Lines::parse_coordinates(lines[i])) &&
            !(is_empty(i - 1) && is_empty(i + 1))) {
            return false;
        }
        has_exits = has_exits || are_exits;
    }
    return has_exits;
}

/// Whether a record goes on to a second line, and every record has an empty line after it.
bool has_wrapped_records(const LineList& lines) {
    bool is_any_wrapped = false;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        if (!lines[i].empty() && !lines[i + 1].empty()) {
            if (ends_like_a_record(lines[i])) {
                return false;
            }
            is_any_wrapped = true;
        }
    }
    return is_any_wrapped && lines.back().empty();
}

/// One return was a space, and two were one.
void join_wrapped_lines(SourceText& source) {
    const LineList lines = text::lines(source.text);
    std::string joined;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        source.line_numbers.push_back(static_cast<int>(i) + 1);
        joined += lines[i];
        while (!lines[i].empty() && i + 1 < lines.size() && !lines[i + 1].empty()) {
            joined.append(" ").append(lines[++i]);
        }
        joined += '\n';
        i += i + 1 < lines.size() && lines[i + 1].empty() ? 1 : 0;
    }
    source.text = std::move(joined);
}

/// Where a room's end is in the middle of a line, as in "/ YNNNNN *0".
std::size_t find_rooms_run_together(std::string_view text) {
    for (auto at = text.find('*', 9); at != std::string_view::npos; at = text.find('*', at + 1)) {
        if (text[at - 1] == ' ' && text.substr(at - 9, 2) == "/ " &&
            is_exits(text.substr(at - 7, 6))) {
            return at;
        }
    }
    return std::string_view::npos;
}

} // namespace

SourceText SourceReader::read(const std::string& name, ByteView bytes, Shape shape) {
    SourceText source{name, decode(name, bytes), findings_};
    // A line is at least a byte, so most files need no counting.
    if (source.text.size() > limits::adventure_lines) {
        refuse_over_limit(text::line_number(source.text, source.text.size()) - 1,
                          limits::adventure_lines, "lines", name);
    }
    if (const auto at =
            shape == Shape::rooms ? find_rooms_run_together(source.text) : std::string_view::npos;
        at != std::string_view::npos) {
        throw InputError(name, line_at(source.text, at), std::string{lines_run_together});
    }
    undo_line_breaks(source, shape);
    return source;
}

std::string SourceReader::decode(const std::string& name, ByteView bytes) {
    if (mac::looks_like_mac_write(bytes)) {
        warn(name, "",
             "it is a whole MacWrite document, which AdVent 0.5 would refuse: save it as Text "
             "Only, with Paragraphs");
        return to_utf8(mac::read_mac_write(bytes, name), TextKind::mac);
    }
    TextGuess guess = guess_text(bytes, TextKind::mac);
    if (guess.rival && known_kind_) {
        guess = {*known_kind_};
    }
    std::string utf8 = read_typed_text(bytes, name, guess.kind);
    if (const std::size_t zero = utf8.find('\0'); zero != std::string::npos) {
        throw InputError(name, line_at(utf8, zero), "it is not text: it has a zero byte here");
    }
    const std::size_t first_high = text::ascii_length(utf8);
    if (guess.rival) {
        warn(name, line_at(utf8, first_high),
             fmt::format("it is read as {}, but may be in {}; saving it in UTF-8 would settle that",
                         encoding_name(guess.kind), encoding_name(*guess.rival)));
    }
    if (guess.kind == TextKind::mac || guess.kind == TextKind::windows) {
        known_kind_ = guess.rival || first_high == utf8.size() ? known_kind_ : guess.kind;
        return utf8;
    }
    if (const std::size_t stray = text::valid_length(utf8); stray < utf8.size()) {
        warn(name, line_at(utf8, stray),
             "the file is in UTF-8, but this line has a character in some other encoding");
        utf8 = text::encode(text::decode(utf8));
    }
    return text::composed(std::move(utf8));
}

void SourceReader::undo_line_breaks(SourceText& source, Shape shape) {
    const auto ends_in_two_returns = [&] {
        const LineList lines = text::lines(source.text);
        return !lines.empty() && lines.back().empty();
    };
    // Prose may have short lines and empty ones in any case, so it follows the rooms.
    const bool has_them = shape == Shape::rooms   ? has_double_spaced_rooms(source.text)
                          : shape == Shape::prose ? had_line_breaks_ && ends_in_two_returns()
                                                  : has_wrapped_records(text::lines(source.text));
    if (has_them) {
        had_line_breaks_ = true;
        join_wrapped_lines(source);
        warn(source.name, "",
             "its returns are doubled, as when MacWrite saves with Line Breaks, which AdVent 0.5 "
             "would refuse: choose Paragraphs");
    }
}

void SourceReader::warn(const std::string& name, std::string where, std::string message) {
    note(findings_, {Finding::Level::warning, name, std::move(where), std::move(message)});
}

} // namespace coverdisc::advent
