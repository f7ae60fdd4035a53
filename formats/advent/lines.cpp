#include "formats/advent/lines.hpp"

#include "formats/base/typed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace coverdisc::advent {
namespace {

std::optional<int> take_coordinate(std::string_view& text, bool is_last) {
    const std::size_t end = is_last ? text.size() : text.find(',');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const auto value = typed::number<int>(text.substr(0, end));
    text.remove_prefix(is_last ? end : end + 1);
    if (!value || *value < -largest_coordinate || *value > largest_coordinate) {
        return std::nullopt;
    }
    return value;
}

} // namespace

std::string to_string(Coordinates at) {
    const auto digits = [](int n) { return fmt::format("{}{:03}", n < 0 ? "-" : "", std::abs(n)); };
    return digits(at.x) + ',' + digits(at.y) + ',' + digits(at.z);
}

bool is_yes_or_no(std::string_view letters) {
    return !letters.empty() && std::ranges::all_of(letters, [](char c) {
        return c == 'Y' || c == 'N' || c == 'y' || c == 'n';
    });
}

bool is_exits(std::string_view letters) {
    return letters.size() == all_directions.size() && is_yes_or_no(letters);
}

std::pair<std::string_view, std::string_view> outer_quotes(std::string_view line) {
    std::string_view first;
    std::string_view last;
    for (std::string_view rest = line; !rest.empty();) {
        const char* const start = rest.data();
        if (std::u32string_view{U"\"“”„"}.find(text::take_character(rest)) != std::string::npos) {
            last = {start, rest.data()};
            if (first.empty()) {
                first = last;
            }
        }
    }
    return {first, last};
}

bool ends_like_a_record(std::string_view line) {
    const std::string_view quote = outer_quotes(line).second;
    if (quote.empty()) {
        return false;
    }
    std::string_view after = text::trim({quote.data() + quote.size(), line.data() + line.size()});
    after = after.substr(0, after.find_last_not_of("gbGB") + 1);
    return typed::number<unsigned>(after).has_value();
}

Lines::Lines(const SourceText& source, Length allowed)
    : source_(&source), lines_(text::lines(source.text)) {
    for (; allowed == Length::limited && !at_end(); advance()) {
        const std::string_view line = text::trim_end(peek());
        // A character is at least a byte, so most lines need no counting.
        if (line.size() > longest_line && text::length(line) > longest_line) {
            warn(fmt::format("the line has {} characters, and AdVent 0.5 takes at most {}",
                             text::length(line), longest_line));
        }
    }
    index_ = 0;
}

int Lines::number() const {
    const std::vector<int>& numbers = source_->line_numbers;
    return numbers.empty() ? static_cast<int>(index_) + 1
                           : numbers[std::min(index_, numbers.size() - 1)];
}

bool Lines::skip_blank_lines() {
    while (!at_end() && text::trim(peek()).empty()) {
        advance();
    }
    return !at_end();
}

void Lines::warn(std::string message) const {
    note(Finding::Level::warning, number(), std::move(message));
}

void Lines::expected(std::string_view what, Finding::Level level) const {
    const std::u32string start = text::decode(peek().substr(0, 4 * std::size_t{longest_line}));
    note(level, number(),
         fmt::format("expected {}, but found \"{}\"", what,
                     text::encode(start.substr(0, longest_line))));
}

void Lines::note(Finding::Level level, int line, std::string message) const {
    coverdisc::note(source_->findings,
                    {level, source_->name, fmt::format("line {}", line), std::move(message)});
}

std::optional<Coordinates> Lines::parse_coordinates(std::string_view text) {
    const auto x = take_coordinate(text, false);
    const auto y = x ? take_coordinate(text, false) : std::nullopt;
    const auto z = y ? take_coordinate(text, true) : std::nullopt;
    return x && y && z ? std::optional{Coordinates{*x, *y, *z}} : std::nullopt;
}

std::optional<Coordinates> Lines::coordinates(std::string_view text) const {
    text = text::trim(text);
    const auto at = parse_coordinates(text);
    if (at) {
        const int signs = (at->x < 0 ? 1 : 0) + (at->y < 0 ? 1 : 0) + (at->z < 0 ? 1 : 0);
        if (std::ssize(text) != std::ssize(std::string_view{"001,001,001"}) + signs) {
            warn(fmt::format("AdVent 0.5 would refuse {}: it wants {}", text, to_string(*at)));
        }
    }
    return at;
}

std::optional<int> Lines::four_digits(std::string_view text) const {
    text = text::trim(text);
    const auto value = typed::number<unsigned>(text);
    if (!value || *value > unsigned{largest_number}) {
        return std::nullopt;
    }
    if (text.size() != 4 || text.starts_with('+')) {
        warn(fmt::format("AdVent 0.5 would refuse {}: it wants four digits, {:04}", text, *value));
    }
    return static_cast<int>(*value);
}

} // namespace coverdisc::advent
