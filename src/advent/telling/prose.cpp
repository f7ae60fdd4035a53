#include "advent/telling/prose.hpp"

#include "advent/telling/word_list.hpp"
#include "formats/advent/files.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::advent {
namespace {

constexpr int longest_room_name = 40;

constexpr std::string_view articles = "a an the some this that my your his her its their";
constexpr std::string_view prepositions =
    "in on at by to for from with into onto over under above below beneath behind beside near "
    "among against around across along through towards past inside upon like";
/// "There is a troll" is about the troll.
constexpr std::string_view empty_words = "of s there here it is are you can see";

bool is_letter(char32_t c) {
    const bool is_sign = c >= U'\u2000' && c < U'\u2C00';
    return (c >= U'À' && !is_sign) || (c >= U'a' && c <= U'z') || (c >= U'0' && c <= U'9');
}

/// In lower case. A comma is a word too.
std::vector<std::string> tokens_of(std::string_view text) {
    std::vector<std::string> tokens;
    std::u32string word;
    for (const char32_t c : text::decode(text::lower_case(text) + ' ')) {
        if (is_letter(c)) {
            word += c;
        } else if (!word.empty()) {
            tokens.push_back(text::encode(std::exchange(word, {})));
        }
        if (c == U',') {
            tokens.emplace_back(",");
        }
    }
    return tokens;
}

bool is_same_word(const std::string& a, const std::string& b) {
    return std::ranges::any_of(std::array{"", "s", "es"}, [&](const char* ending) {
        return text::equal_ignoring_case(a + ending, b) || text::equal_ignoring_case(a, b + ending);
    });
}

Mention mention_in_sentence(const std::string& word, std::string_view sentence) {
    Mention best = Mention::none;
    Mention phrase = Mention::subject;
    bool has_subject = false;
    std::string previous;
    for (const std::string& token : tokens_of(sentence)) {
        const bool continues = previous == "of" || is_among(previous, prepositions);
        if (is_among(token, prepositions)) {
            phrase = Mention::in_passing;
        } else if (token == "," || (is_among(token, articles) && !continues)) {
            phrase = has_subject ? Mention::object : Mention::subject;
        } else if (!is_among(token, empty_words) && !is_among(token, articles)) {
            has_subject = has_subject || phrase == Mention::subject;
        }
        if (is_same_word(word, token)) {
            best = std::max(best, phrase);
        }
        previous = token;
    }
    return best;
}

bool ends_sentence(std::string_view word) {
    word = word.substr(0, word.find_last_not_of("'\")") + 1);
    // "T. Maule" and "R.M.S. Marigold" go on.
    const bool is_initial = word.size() == 2 || (word.size() > 2 && word[word.size() - 3] == '.');
    return word.ends_with('!') || word.ends_with('?') || (word.ends_with('.') && !is_initial);
}

/// A short first line with no full stop, which the next line does not continue.
std::string_view heading_of(std::string_view description) {
    const auto lines = text::lines(description);
    if (lines.size() < 2 || text::length(lines[0]) > longest_room_name) {
        return {};
    }
    const std::string_view next = text::trim(lines[1]);
    const bool is_continued = !next.empty() && next.front() >= 'a' && next.front() <= 'z';
    return is_continued || ends_sentence(lines[0]) ? std::string_view{} : lines[0];
}

} // namespace

Noun noun_in(std::string_view text) {
    Noun words = tokens_of(text);
    std::erase_if(words, [](const std::string& word) {
        return is_among(word, articles) || is_among(word, ", of s and");
    });
    return words;
}

std::vector<std::string> sentences_of(std::string_view description) {
    std::vector<std::string> sentences;
    if (const std::string_view heading = heading_of(description); !heading.empty()) {
        sentences.emplace_back(text::trim(heading));
        description.remove_prefix(heading.data() + heading.size() - description.data());
    }
    bool is_open = false;
    for (const std::string_view word : text::words(description, " \t\n")) {
        if (is_open) {
            sentences.back().append(" ").append(word);
        } else {
            sentences.emplace_back(word);
        }
        is_open = !ends_sentence(word);
    }
    return sentences;
}

std::string name_of_room(std::string_view description) {
    const std::vector<std::string> sentences = sentences_of(description);
    return sentences.empty() ? "A room" : ui::shortened(sentences.front(), longest_room_name);
}

std::string as_lines(std::string_view prose) {
    std::string lines;
    for (const std::string& line : ui::wrap(text::trim_end(prose), longest_line)) {
        lines += line + '\n';
    }
    return lines;
}

Mention mention_of(const Noun& noun, std::string_view text) {
    const std::vector<std::string> sentences = sentences_of(text);
    Mention least = noun.empty() ? Mention::none : Mention::subject;
    for (const std::string& word : noun) {
        Mention best = Mention::none;
        for (const std::string& sentence : sentences) {
            best = std::max(best, mention_in_sentence(word, sentence));
        }
        least = std::min(least, best);
    }
    return least;
}

} // namespace coverdisc::advent
