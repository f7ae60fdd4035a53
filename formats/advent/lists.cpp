// AdVent.TXT, and the three files that have a record to a line.

#include "formats/advent/lines.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

/// A line, cut at its first and last quotes.
struct Quoted {
    std::string_view before;
    std::string inside;
    std::string_view after;
};

std::optional<Quoted> cut_at_quotes(std::string_view line) {
    const auto [open, close] = outer_quotes(line);
    if (open.data() == close.data()) {
        return std::nullopt;
    }
    return Quoted{text::trim({line.data(), open.data()}),
                  {open.data() + open.size(), close.data()},
                  text::trim({close.data() + close.size(), line.data() + line.size()})};
}

/// Whether one record ends within `line`, and another starts, as in `."0010 B"`.
bool has_several_records(std::string_view line) {
    const auto parts = cut_at_quotes(line);
    const std::string inside = parts ? parts->inside : "";
    const std::vector<std::string_view> words = text::words(inside, " ");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (ends_like_a_record(words[i]) && !outer_quotes(words[i + 1].substr(1)).first.empty()) {
            return true;
        }
    }
    return false;
}

/// The line without its indent. A space is the key only if the rest of a record follows it at once.
std::string_view from_key(std::string_view line, bool has_comma) {
    const std::string_view rest = text::trim(line);
    const std::size_t indent = rest.data() - line.data();
    std::string_view after_key = rest;
    text::take_character(after_key);
    const auto starts_rest = [&](std::string_view text) {
        return has_comma ? text.starts_with(',') : outer_quotes(text).first.data() == text.data();
    };
    if (indent > 0 && starts_rest(rest) && !starts_rest(after_key)) {
        return line.substr(indent - 1);
    }
    return rest;
}

std::optional<Monster> parse_monster(const Lines& lines) {
    std::string_view line = from_key(lines.peek(), true);
    const char32_t key = text::take_character(line);
    const auto parts = cut_at_quotes(line);
    if (!parts || !parts->before.starts_with(',') || parts->after.empty()) {
        return std::nullopt;
    }
    const std::string temper = text::lower_case(parts->after.substr(parts->after.size() - 1));
    if (temper != "g" && temper != "b") {
        return std::nullopt;
    }
    const auto attack = lines.four_digits(parts->before.substr(1));
    const auto hit_points = lines.four_digits(parts->after.substr(0, parts->after.size() - 1));
    if (!attack || !hit_points) {
        return std::nullopt;
    }
    return Monster{key, *attack, parts->inside, *hit_points, temper == "b", lines.number()};
}

std::optional<Treasure> parse_treasure(const Lines& lines) {
    std::string_view line = from_key(lines.peek(), false);
    const char32_t key = text::take_character(line);
    const auto parts = cut_at_quotes(line);
    const auto value =
        parts && parts->before.empty() ? lines.four_digits(parts->after) : std::nullopt;
    if (!parts || !value) {
        return std::nullopt;
    }
    return Treasure{key, parts->inside, *value, lines.number()};
}

std::optional<Object> parse_object(const Lines& lines) {
    const auto parts = cut_at_quotes(lines.peek());
    const auto at = parts ? Lines::parse_coordinates(parts->before) : std::nullopt;
    if (!parts || !at || parts->after.size() < 2) {
        return std::nullopt;
    }
    const std::string detail = text::lower_case(parts->after);
    Object object{*at, parts->inside, static_cast<Object::Kind>(detail.front())};
    object.line = lines.number();
    if (object.kind == Object::Kind::key) {
        const auto door_at = Lines::parse_coordinates(detail.substr(1, detail.size() - 2));
        const auto door = direction_lettered(detail.back());
        if (!door_at || !door) {
            return std::nullopt;
        }
        object.door_at = *door_at;
        object.door = *door;
        return object;
    }
    const auto percent = text::to_number<std::uint16_t>(text::trim(parts->after.substr(1)));
    if (!percent || (object.kind != Object::Kind::weapon && object.kind != Object::Kind::armour)) {
        return std::nullopt;
    }
    object.percent = *percent;
    return object;
}

template <class Record>
void read_records(const SourceText& source, std::vector<Record>& records,
                  std::optional<Record> (*parse)(const Lines&), std::string_view example) {
    for (Lines lines{source}; lines.skip_blank_lines(); lines.advance()) {
        if (has_several_records(lines.peek())) {
            lines.note(Finding::Level::error, lines.number(), std::string{lines_run_together});
        } else if (auto record = parse(lines)) {
            records.push_back(std::move(*record));
        } else {
            lines.expected(example);
        }
    }
}

} // namespace

void read_monsters(const SourceText& source, AdventureFiles& into) {
    read_records(source, into.monsters, parse_monster,
                 R"(a monster, like A,0005"A rat is here."0012b, ending in g or b)");
}

void read_treasures(const SourceText& source, AdventureFiles& into) {
    read_records(source, into.treasures, parse_treasure,
                 R"(a treasure, like A"A ring is here."0100)");
}

void read_objects(const SourceText& source, AdventureFiles& into) {
    read_records(source, into.objects, parse_object,
                 R"(an object, like 001,001,001"a sword"w0050, a0025 or k002,001,001n)");
}

void read_introduction(const SourceText& source, AdventureFiles& into) {
    constexpr std::string_view space = " \t\n";
    Lines lines{source};
    std::string& words = into.introduction;
    for (const std::string_view line : text::lines(source.text)) {
        words.append(text::trim_end(line)) += '\n';
    }
    words.erase(words.find_last_not_of(space) + 1);
    lines.advance(std::ranges::count(words, '\n'));

    // The last slash ends it, unless more than a number follows: then it is part of the text.
    const std::size_t slash = words.find_last_not_of("-0123456789 \t\n");
    if (slash == std::string::npos || words[slash] != '/') {
        lines.warn("the introduction should end with a /, and then hit points if it gives any");
        return;
    }
    if (const auto start = words.find_first_not_of(space, slash + 1); start != std::string::npos) {
        if (slash > 0 && words[slash - 1] >= '0' && words[slash - 1] <= '9') {
            lines.warn(fmt::format(
                "this may be a date, but {} follows the last /, and so is the hit points",
                words.substr(start)));
        }
        into.hit_points = lines.four_digits(words.substr(start));
        if (into.hit_points.value_or(0) == 0) {
            into.hit_points.reset();
            lines.warn(fmt::format("hit points are from 0001 to 9999, so {} is ignored",
                                   words.substr(start)));
        }
    }
    words.erase(slash);
    words.erase(words.find_last_not_of(space) + 1);
}

} // namespace coverdisc::advent
