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
    const Subject::Kind subject = extra.subject.kind;
    const bool is_keyed = subject == Subject::Kind::monster || subject == Subject::Kind::treasure;
    const bool has_words = !extra.words.empty();
    const auto unless = [](bool is_right, std::string_view expected) {
        return is_right ? std::nullopt : std::optional{expected};
    };
    switch (extra.kind) {
    case Extra::Kind::look:
        return unless(is_keyed != has_words, "either a key, or the words for what is looked at, "
                                             "like look 001,001,001 ring: It is iron.");
    case Extra::Kind::name:
        return unless(is_keyed && !has_words,
                      "a monster's or a treasure's key, like name *A: the rat");
    case Extra::Kind::won:
        return unless(subject == Subject::Kind::none && !has_words, "a colon straight after won");
    case Extra::Kind::died:
        return unless(subject != Subject::Kind::treasure && !has_words,
                      "a room, a *key or nothing before the colon");
    default:
        return unless(!has_words, "a room, a *key, a $key or nothing before the colon");
    }
}

std::size_t indent_of(std::string_view line) {
    return line.find_first_not_of(" \t");
}

/// Whether `line` carries on from `heading`. One that is plainly a heading does not, even if a
/// space has strayed in front of it; but "look out: a step" may well be prose.
bool continues(std::string_view heading, std::string_view line) {
    if (indent_of(line) == 0) {
        return false;
    }
    const auto extra = parse_extra(line);
    return !extra || (extra->subject == Subject{} && !extra->words.empty() &&
                      indent_of(line) > indent_of(heading));
}

bool is_idle(std::string_view line) {
    return text::trim(line).empty() || text::trim(line).starts_with(';');
}

/// `source`, with `replacement` in place of the entries that are chosen, or else at its end.
std::string with_entries_replaced(std::string_view source, const auto& is_chosen,
                                  std::string replacement) {
    std::string result;
    std::optional<std::string_view> dropping;
    for (const std::string_view line : text::lines(source)) {
        if (!is_idle(line) && !(dropping && continues(*dropping, line))) {
            const auto extra = parse_extra(line);
            dropping = extra && is_chosen(*extra) ? std::optional{line} : std::nullopt;
        }
        result +=
            dropping && !is_idle(line) ? std::exchange(replacement, {}) : std::string{line} + '\n';
    }
    return result + replacement;
}

bool names(const Extra& extra, const Subject& subject) {
    return extra.kind == Extra::Kind::name && extra.subject == subject;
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
    std::optional<std::string> heading;
    for (Lines lines{source, Lines::Length::any}; lines.skip_blank_lines(); lines.advance()) {
        const std::string_view line = text::trim(lines.peek());
        if (line.starts_with(';')) {
            continue;
        }
        if (heading && continues(*heading, lines.peek())) {
            std::string& words = into.extras.back().text;
            words.append(words.empty() ? "" : " ").append(line);
            continue;
        }
        std::optional<Extra> extra = parse_extra(line);
        const auto fault =
            extra ? fault_in(*extra) : "name, look, hint, won or died, and then a colon";
        heading = fault ? std::nullopt : std::optional{std::string{lines.peek()}};
        if (fault) {
            lines.expected(*fault, Finding::Level::warning);
        } else {
            extra->line = lines.number();
            into.extras.push_back(std::move(*extra));
        }
    }
}

std::string with_name(std::string_view source, const Subject& subject, std::string_view name) {
    return with_entries_replaced(
        source, [&](const Extra& extra) { return names(extra, subject); },
        text::trim(name).empty() ? "" : fmt::format("name {}: {}\n", to_string(subject), name));
}

std::string without_subject(std::string_view source, const Subject& subject) {
    return with_entries_replaced(
        source, [&](const Extra& extra) { return extra.subject == subject; }, "");
}

std::string name_in(std::string_view source, const Subject& subject) {
    const std::vector<std::string_view> lines = text::lines(source);
    const auto heading = std::ranges::find_if(lines, [&](std::string_view line) {
        const auto extra = parse_extra(line);
        return extra && names(*extra, subject);
    });
    if (heading == lines.end()) {
        return "";
    }
    // With any space at its end, which may be about to have a word typed after it.
    std::string name{heading->substr(heading->find(':', heading->find_first_of("*$") + 2) + 1)};
    for (auto next = heading + 1;
         next != lines.end() && !is_idle(*next) && continues(*heading, *next); ++next) {
        name.append(" ").append(text::trim(*next));
    }
    return name.substr(name.starts_with(' ') ? 1 : 0);
}

} // namespace coverdisc::advent
