#include "formats/advent/source.hpp"

#include "formats/advent/lines.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/over_limit.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_write.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

using LineList = std::vector<std::string_view>;

/// Whether every room's coordinates and exits are followed by a second return.
bool has_double_spaced_rooms(std::string_view text) {
    // The start of the file is enough to judge by.
    constexpr std::size_t enough = 1 << 16;
    LineList lines = text::lines(text.substr(0, enough));
    if (text.size() > enough) {
        lines.pop_back();
    }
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

/// Whether the line has all of a record of any kind, however mistyped: a key and numbers, a pair of
/// quotes, and another number.
bool is_whole_record(std::string_view line) {
    line = text::trim(line);
    const auto [open, close] = outer_quotes(line);
    if (open.data() == close.data()) {
        return false;
    }
    const std::string start = text::lower_case({line.data(), open.data()});
    return start.find_first_of("abcdefghijklmnopqrstuvwxyz", 1) == std::string::npos &&
           line.find_first_of("0123456789", close.data() - line.data()) != std::string_view::npos;
}

/// Whether a record goes on to a second line, and every record has an empty line after it.
bool has_wrapped_records(const LineList& lines) {
    bool is_any_wrapped = false;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        if (text::trim(lines[i]).empty() || text::trim(lines[i + 1]).empty()) {
            continue;
        }
        if (ends_like_a_record(lines[i]) || is_whole_record(lines[i]) ||
            is_whole_record(lines[i + 1])) {
            return false;
        }
        is_any_wrapped = true;
    }
    return is_any_wrapped && lines.back().empty();
}

/// Whether there are two returns at the end, and before the closing slash if that starts a line.
bool has_double_spaced_ending(const LineList& lines) {
    const auto is_single_spaced_slash = [](std::string_view before, std::string_view line) {
        return !before.empty() && line.starts_with('/');
    };
    return !lines.empty() && lines.back().empty() &&
           std::ranges::adjacent_find(lines, is_single_spaced_slash) == lines.end();
}

/// Line Breaks puts a return wherever a line wraps on the screen, and doubles each real return.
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
        if (i + 1 < lines.size() && lines[i + 1].empty()) {
            ++i;
        }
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

SourceText SourceReader::read(const std::string& name, ByteView bytes, Shape shape,
                              const EncodingClues& clues) {
    SourceText source{name, decode(name, bytes, clues), findings_};
    // A line is at least a byte, so most files need no counting.
    if (source.text.size() > limits::adventure_lines) {
        refuse_over_limit(text::line_number(source.text, source.text.size()) - 1,
                          limits::adventure_lines, "lines", name);
    }
    if (shape == Shape::rooms) {
        if (const auto at = find_rooms_run_together(source.text); at != std::string_view::npos) {
            throw InputError(name, text::line_at(source.text, at), std::string{lines_run_together});
        }
        rooms_had_line_breaks_ = has_double_spaced_rooms(source.text);
    }
    if (has_line_breaks(source.text, shape)) {
        join_wrapped_lines(source);
        warn(name, "its returns are doubled, as when MacWrite saves with Line Breaks, which AdVent "
                   "0.5 would refuse: choose Paragraphs");
    }
    return source;
}

std::string SourceReader::decode(const std::string& name, ByteView bytes,
                                 const EncodingClues& clues) {
    if (mac::looks_like_mac_write(bytes)) {
        warn(name, "it is a whole MacWrite document, which AdVent 0.5 would refuse: save it as "
                   "Text Only, with Paragraphs");
        return to_utf8(mac::read_mac_write(bytes, name), Encoding::mac);
    }
    std::string utf8 = read_typed_text(bytes, name, clues);
    if (const auto warning = encoding_warning(bytes, name, clues)) {
        note(findings_, *warning);
    }
    // Mac Roman has no separate accents, and a large file takes a while to compose.
    if (choose_encoding(bytes, clues) == Encoding::mac) {
        return utf8;
    }
    return text::composed(std::move(utf8));
}

bool SourceReader::has_line_breaks(std::string_view text, Shape shape) const {
    if (shape == Shape::extras) {
        return false;
    }
    if (shape == Shape::records) {
        return has_wrapped_records(text::lines(text));
    }
    // Prose may have short lines and empty ones in any case, so it follows the rooms.
    return rooms_had_line_breaks_ &&
           (shape == Shape::rooms || has_double_spaced_ending(text::lines(text)));
}

void SourceReader::warn(const std::string& name, std::string message) {
    note(findings_, {Finding::Level::warning, name, "", std::move(message)});
}

} // namespace coverdisc::advent
