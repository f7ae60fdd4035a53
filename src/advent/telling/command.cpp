#include "advent/telling/command.hpp"

#include "advent/telling/word_list.hpp"
#include "formats/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace coverdisc::advent {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view separators = " \t.,!;\"";

constexpr std::string_view diagonals = "ne nw se sw northeast northwest southeast southwest";
constexpr std::string_view which_way =
    "Which way? You can go north, south, east, west, up or down.";
constexpr std::string_view no_diagonals =
    "There are no diagonals here: only north, south, east, west, up and down.";

struct Meaning {
    std::string_view words;
    Verb verb = Verb::other;
    std::string_view reply;
};

constexpr auto meanings = std::to_array<Meaning>({
    {"look l examine x describe read search inspect", Verb::look},
    {"attack a hit strike stab punch kick", Verb::attack},
    {"fight f kill slay battle", Verb::fight},
    {"flee run escape retreat back", Verb::flee},
    {"take t get grab pick collect loot", Verb::take},
    {"rest r sleep wait z heal", Verb::rest},
    {"score status health hp points diagnose", Verb::score},
    {"inventory i inv", Verb::inventory},
    {"map m", Verb::map},
    {"help h ? commands instructions about", Verb::help},
    {"hint hints clue", Verb::hint},
    {"again g repeat", Verb::again},
    {"brief", Verb::brief},
    {"verbose", Verb::verbose},
    {"find goto visit return", Verb::travel},
    {"oops o", Verb::oops},
    {"undo", Verb::undo},
    {"save", Verb::save},
    {"restore load", Verb::restore},
    {"saves", Verb::saves},
    {"transcript script log", Verb::transcript},
    {"restart new", Verb::restart},
    {"quit q exit bye", Verb::quit},
    {"go walk move head climb enter leave out in", Verb::other, which_way},
    {diagonals, Verb::other, no_diagonals},
    {"stand sit lie", Verb::other, "You stay on your feet. To climb, type up or down."},
    {"exits ways directions where", Verb::other,
     "The description tells of the ways out, though not always of all of them."},
    {"open unlock close lock push pull knock", Verb::other,
     "Just walk that way. A door opens if it can, and you use any key you carry."},
    {"use wear wield equip put drop remove", Verb::other,
     "No need: you keep all you take, and always use your best weapon and armour."},
    {"talk say ask tell speak give hello hi", Verb::other,
     "Nobody here has more to say than you have already been told."},
    {"xyzzy plugh", Verb::other, "A hollow voice says, \"Wrong cave.\""},
});

const Meaning* meaning_of(std::string_view word) {
    const auto found =
        std::ranges::find_if(meanings, [&](const Meaning& m) { return is_among(word, m.words); });
    return found != meanings.end() ? &*found : nullptr;
}

std::optional<Direction> direction_named(std::string_view word) {
    for (const Direction direction : all_directions) {
        const std::string name{name_of(direction)};
        if (is_among(word, fmt::format("{0} {1} {0}ward {0}wards {0}stairs", name, name.front()))) {
            return direction;
        }
    }
    if (word == "ascend") {
        return Direction::up;
    }
    if (word == "descend") {
        return Direction::down;
    }
    return std::nullopt;
}

/// Whether one letter is wrong, missing, extra or swapped with the next, or `typed` is only the
/// start of the word.
bool is_typo_of(std::string_view typed, std::string_view word) {
    if (typed.size() < 3 || word.size() < 4) {
        return false;
    }
    const auto [t, w] = std::ranges::mismatch(typed, word);
    const std::string_view typed_rest{t, typed.end()};
    const std::string_view word_rest{w, word.end()};
    if (typed_rest.empty() || word_rest.empty()) {
        return typed_rest.size() <= 1;
    }
    const bool is_swap = typed_rest.size() > 1 && word_rest.size() > 1 &&
                         typed_rest[0] == word_rest[1] && typed_rest[1] == word_rest[0] &&
                         typed_rest.substr(2) == word_rest.substr(2);
    return is_swap || typed_rest.substr(1) == word_rest.substr(1) ||
           typed_rest == word_rest.substr(1) || typed_rest.substr(1) == word_rest;
}

std::string reply_to_unknown(std::string_view word) {
    const std::vector<std::string> known = usual_commands();
    const auto likely =
        std::ranges::find_if(known, [&](const auto& k) { return is_typo_of(word, k); });
    return fmt::format("I don't know the word \"{}\". {}", word,
                       likely != known.end() ? fmt::format("Did you mean {}?", *likely)
                                             : "Type help to see the ones I do.");
}

using WordRun = std::span<const std::string_view>;

Command replying(std::string_view reply) {
    return {.words = std::string{reply}};
}

/// Without those of its words that are in `idle`.
Noun noun_of(WordRun words, std::string_view idle) {
    Noun noun = noun_in(fmt::format("{}", fmt::join(words, " ")));
    std::erase_if(noun, [&](const std::string& word) { return is_among(word, idle); });
    return noun;
}

Command parse_walk(Direction direction, WordRun rest) {
    if (const auto second = rest.empty() ? std::nullopt : direction_named(rest.front())) {
        const bool is_diagonal = rest.size() == 1 && rest.front().size() > 1 &&
                                 index_of(direction) < 2 && index_of(*second) / 2 == 1;
        return replying(is_diagonal ? no_diagonals
                                    : "To go one way and then another, put a full stop between.");
    }
    return {Verb::go, direction, "", noun_of(rest, "to into through along by via again")};
}

Command parse_fight(Verb verb, WordRun rest) {
    const auto with = std::ranges::find(rest, "with");
    return {.verb = verb,
            .noun = noun_of({rest.begin(), with}, "at to end death again back"),
            .weapon = noun_of({with, rest.end()}, "with bare")};
}

Command parse_take(std::string_view verb, WordRun rest) {
    if (rest.size() == 1 && verb == "get" && is_among(rest.front(), "up down in out on off")) {
        return replying(meaning_of(direction_named(rest.front()) ? "stand" : "go")->reply);
    }
    if (rest.size() == 1 && rest.front() == "inventory") {
        return {Verb::inventory};
    }
    return {.verb = Verb::take, .noun = noun_of(rest, verb == "pick" ? "up" : "")};
}

/// `typed` is `rest` as it was typed.
Command parse_verb(std::string_view word, WordRun rest, std::string_view typed) {
    const Meaning* const meaning = meaning_of(word);
    if (meaning == nullptr) {
        return {.words = reply_to_unknown(word), .doubtful = std::string{word}};
    }
    switch (const Verb verb = meaning->verb) {
    case Verb::other:
        return replying(meaning->reply);
    case Verb::look:
        return {.verb = verb,
                .noun = noun_of(rest, "at in into on under behind to around about here room")};
    case Verb::attack:
    case Verb::fight:
        return parse_fight(verb, rest);
    case Verb::flee:
        return {.verb = verb, .noun = noun_of(rest, "away back from")};
    case Verb::take:
        return parse_take(word, rest);
    case Verb::save:
    case Verb::restore:
        return {verb, {}, std::string{text::equal_ignoring_case(typed, "game") ? "" : typed}};
    case Verb::travel:
    case Verb::oops:
        return {verb, {}, std::string{typed}};
    default:
        if (noun_of(rest, "game here me up last turn move").empty()) {
            return {verb};
        }
        return replying(fmt::format(
            "I understood only \"{}\". If that is what you want, type it by itself.", word));
    }
}

std::string_view text_between(std::string_view before, std::string_view after) {
    return {before.data() + before.size(), after.data()};
}

/// Whether words[i] opens a new command, when the one in hand began at words[first].
bool opens_command(const Words& words, std::size_t first, std::size_t i) {
    const std::string_view gap = text_between(words[i - 1], words[i]);
    // "w.w.n" is three commands, and "x r.m.s" is one.
    if (words[i - 1] == "then" ||
        (gap.find_first_of(".;!") != std::string_view::npos && (gap != "." || i == first + 1))) {
        return true;
    }
    const bool is_article = words[i] == "a" && i + 1 < words.size() &&
                            text_between(words[i], words[i + 1]) == " " &&
                            !is_among(words[i + 1], "and then");
    return (words[i - 1] == "and" || gap.find(',') != std::string_view::npos) && !is_article &&
           (direction_named(words[i]) || meaning_of(words[i]) != nullptr);
}

bool is_followed_by_name(const Words& words, std::size_t verb) {
    return verb + 1 < words.size() && text_between(words[verb], words[verb + 1]).starts_with(' ') &&
           (verb + 2 == words.size() || !is_among(words[verb + 1], "and then"));
}

} // namespace

std::vector<std::string> usual_commands() {
    std::vector<std::string> words{"go", "examine"};
    for (const Direction direction : all_directions) {
        words.emplace_back(name_of(direction));
    }
    for (const Meaning& meaning : meanings) {
        if (meaning.verb != Verb::other) {
            words.emplace_back(text::words(meaning.words).front());
        }
    }
    return words;
}

std::vector<std::string> split_commands(std::string_view line) {
    const std::string lower = text::lower_case(line);
    const Words words = text::words(lower, separators);
    std::vector<std::string> commands;
    for (std::size_t first = 0, next = 0; first < words.size(); first = next) {
        const std::string_view rest = line.substr(words[first].data() - lower.data());
        if (is_among(words[first], "save restore load") && is_followed_by_name(words, first)) {
            // A name may have any words and stops in it.
            commands.emplace_back(rest);
            break;
        }
        next = first + 1;
        while (next < words.size() && !opens_command(words, first, next)) {
            ++next;
        }
        std::size_t end = next;
        while (end > first && is_among(words[end - 1], "and then please")) {
            --end;
        }
        if (end > first) {
            const std::string_view last = words[end - 1];
            commands.emplace_back(rest.substr(0, last.data() + last.size() - words[first].data()));
        }
    }
    return commands.empty() ? std::vector<std::string>{""} : commands;
}

Command parse_command(std::string_view line) {
    const std::string lower = text::lower_case(line);
    Words words = text::words(lower, separators);
    std::erase_if(words, [](auto word) { return is_among(word, "please the"); });
    if (words.empty()) {
        return replying("Type a command, or help to see what there are.");
    }
    const auto after = [&](std::size_t i) { return WordRun{words}.subspan(i + 1); };
    const auto typed_after = [&](std::size_t i) {
        return text::trim(line.substr(words[i].data() + words[i].size() - lower.data()));
    };

    // The word that says where to: "go back to the hall" and "go north" differ in it.
    std::size_t where = 0;
    if (words.size() > 1 && is_among(words[0], "go walk move head climb run flee return")) {
        where = 1;
        while (where + 1 < words.size() && is_among(words[where], "back to towards")) {
            ++where;
        }
    }
    const auto direction = direction_named(words[where]);
    // "Go to the north beach" names a room.
    if (where > 0 && is_among(words[where - 1], "to towards") &&
        (!direction || !after(where).empty())) {
        return {Verb::travel, {}, std::string{typed_after(where - 1)}};
    }
    if (direction) {
        return parse_walk(*direction, after(where));
    }
    const std::size_t verb =
        words[where] == "back" || is_among(words[where], diagonals) ? where : 0;
    Command command = parse_verb(words[verb], after(verb), typed_after(verb));
    if (!command.noun.empty()) {
        command.doubtful = command.noun.back();
    }
    return command;
}

} // namespace coverdisc::advent
