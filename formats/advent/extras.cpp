#include "formats/advent/extras.hpp"

#include "formats/advent/lines.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::advent {
namespace {

/// In the order of Extra::Kind.
constexpr std::array<std::string_view, 5> extra_words{"name", "look", "hint", "won", "died"};

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t:"));
    text.remove_prefix(word.size());
    return word;
}

/// Takes nothing if `text` does not start with one. A key may be a colon or a space.
Subject take_subject(std::string_view& text) {
    std::string_view rest = text;
    if (rest.size() > 1 && (rest.front() == '*' || rest.front() == '$')) {
        text.remove_prefix(1);
        const char32_t key = text::take_character(text);
        return rest.front() == '*' ? Subject::monster(key) : Subject::treasure(key);
    }
    if (const auto at = Lines::parse_coordinates(take_word(rest))) {
        text = rest;
        return Subject::room(*at);
    }
    return {};
}

std::optional<Extra> parse_extra(std::string_view line) {
    line = text::trim(line);
    const auto kind = std::ranges::find(extra_words, text::lower_case(take_word(line)));
    line = text::trim(line);
    const Subject subject = take_subject(line);
    const std::size_t colon = line.find(':');
    if (kind == extra_words.end() || colon == std::string_view::npos) {
        return std::nullopt;
    }
    return Extra{static_cast<Extra::Kind>(kind - extra_words.begin()), subject,
                 std::string{text::trim(line.substr(0, colon))},
                 std::string{text::trim(line.substr(colon + 1))}};
}

/// What its heading should have been, if it does not suit its kind.
std::optional<std::string_view> fault_in(const Extra& extra) {
    const bool is_keyed = extra.subject.kind == Subject::Kind::monster ||
                          extra.subject.kind == Subject::Kind::treasure;
    switch (extra.kind) {
    case Extra::Kind::look:
        if (is_keyed || !extra.words.empty()) {
            return std::nullopt;
        }
        return "the words for what is looked at, like look 001,001,001 ring: It is iron.";
    case Extra::Kind::name:
        if (is_keyed && extra.words.empty()) {
            return std::nullopt;
        }
        return "a monster's or a treasure's key, like name *A: the rat";
    default:
        if (extra.words.empty()) {
            return std::nullopt;
        }
        return "a room, a *key, a $key or nothing before the colon";
    }
}

bool is_indented(std::string_view line) {
    return line.starts_with(' ') || line.starts_with('\t');
}

bool names(std::string_view line, const Subject& subject) {
    const auto extra = is_indented(line) ? std::nullopt : parse_extra(line);
    return extra && extra->kind == Extra::Kind::name && extra->subject == subject;
}

} // namespace

std::string to_string(const Subject& subject) {
    switch (subject.kind) {
    case Subject::Kind::room:
        return to_string(subject.at);
    case Subject::Kind::monster:
        return '*' + text::encode({&subject.key, 1});
    case Subject::Kind::treasure:
        return '$' + text::encode({&subject.key, 1});
    case Subject::Kind::none:
        break;
    }
    return "";
}

void read_extras(const SourceText& source, AdventureFiles& into) {
    into.extras_source = text::with_lf(source.text);
    bool is_open = false;
    for (Lines lines{source, Lines::Length::any}; lines.skip_blank_lines(); lines.advance()) {
        const std::string_view line = text::trim(lines.peek());
        if (line.starts_with(';')) {
            continue;
        }
        if (is_open && is_indented(lines.peek())) {
            std::string& words = into.extras.back().text;
            words.append(words.empty() ? "" : " ").append(line);
            continue;
        }
        std::optional<Extra> extra = parse_extra(line);
        const auto fault =
            extra ? fault_in(*extra) : "name, look, hint, won or died, and then a colon";
        is_open = !fault;
        if (fault) {
            lines.expected(*fault, Finding::Level::warning);
        } else {
            extra->line = lines.number();
            into.extras.push_back(std::move(*extra));
        }
    }
}

std::string with_name(std::string_view source, const Subject& subject, std::string_view name) {
    std::string wanted =
        text::trim(name).empty() ? "" : fmt::format("name {}: {}\n", to_string(subject), name);
    std::string result;
    for (const std::string_view line : text::lines(source)) {
        result += names(line, subject) ? std::exchange(wanted, {}) : std::string{line} + '\n';
    }
    return result + wanted;
}

std::string name_in(std::string_view source, const Subject& subject) {
    for (const std::string_view line : text::lines(source)) {
        if (names(line, subject)) {
            // With any space at its end, which may be about to have a word typed after it.
            const std::string_view name = line.substr(line.find(':', line.find_first_of("*$") + 2));
            return std::string{name.substr(name.starts_with(": ") ? 2 : 1)};
        }
    }
    return "";
}

} // namespace coverdisc::advent
