#include "host/collection/search.hpp"

#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/resource_file.hpp"
#include "host/collection/member_contents.hpp"
#include "shell/open/resources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::host {
namespace {

/// roms-free/site/site.js folds in the same way.
std::string folded_for_search(std::string_view utf8) {
    if (text::is_ascii(utf8)) {
        return text::lower_case(utf8);
    }
    constexpr std::u32string_view typeset = U"‘’“”\u00A0";
    constexpr std::u32string_view typed = U"''\"\" ";
    std::u32string characters = text::decode(utf8);
    for (char32_t& character : characters) {
        if (const std::size_t index = typeset.find(character); index != std::string::npos) {
            character = typed[index];
        }
    }
    return text::folded(text::encode(characters));
}

class Searcher final : public CollectionVisitor {
public:
    Searcher(const Phrase& phrase, std::function<void(const Match&)> found)
        : phrase_(&phrase), found_(std::move(found)) {}

    InOrder examine(Member& member) override {
        std::vector<Match> matches;
        if (phrase_->is_in(member.entry.name)) {
            matches.push_back({member.path(), std::nullopt, member.entry.name});
        }
        if (member.inside == nullptr) {
            member.unpack();
            member.attempt([&] {
                if (const auto document = document_of(member)) {
                    look_in(document->text(), {member.path()}, matches);
                }
            });
        }
        member.attempt([&] { look_in_resources(member, matches); });
        return [this, matches = std::move(matches)] { std::ranges::for_each(matches, found_); };
    }

private:
    /// `place` says whose text it is.
    void look_in(std::string_view text, Match place, std::vector<Match>& matches) const {
        // Folding is slow unless all is ASCII, so other text is taken a line at a time.
        if (text::is_ascii(text) && !phrase_->is_in(text)) {
            return;
        }
        place.line = 0;
        for (const std::string_view line : text::lines(text)) {
            ++*place.line;
            if (phrase_->is_in(line)) {
                matches.emplace_back(place).text = line;
            }
        }
    }

    void look_in_resources(const Member& member, std::vector<Match>& matches) const {
        const auto file = resources_of(member);
        if (!file) {
            return;
        }
        for (const mac::Resource& resource : file->all()) {
            look_in(shell::resource_words(*file, resource),
                    {.path = member.path(),
                     .resource = fmt::format("{}/{}", resource.type, resource.id)},
                    matches);
        }
    }

    const Phrase* phrase_;
    std::function<void(const Match&)> found_;
};

} // namespace

Phrase::Phrase(std::string_view utf8) : folded_(folded_for_search(utf8)) {}

bool Phrase::is_in(std::string_view utf8) const {
    return folded_for_search(utf8).find(folded_) != std::string::npos;
}

std::string Phrase::excerpt(std::string_view line, std::size_t length) const {
    const std::u32string characters = text::decode(line);
    if (characters.size() <= length) {
        return std::string{line};
    }
    // Folding seldom changes the number of characters, so this is near enough.
    const std::string folded = folded_for_search(line);
    const auto place =
        static_cast<std::size_t>(text::length(folded.substr(0, folded.find(folded_))));
    const std::size_t start =
        std::min(place - std::min(place, length / 3), characters.size() - length);
    return fmt::format("{}{}{}", start > 0 ? "…" : "",
                       text::encode(characters.substr(start, length)),
                       start + length < characters.size() ? "…" : "");
}

void search(const Collection& collection, const Phrase& phrase,
            const std::function<void(const Match&)>& found) {
    Searcher searcher{phrase, found};
    walk(collection, searcher);
}

} // namespace coverdisc::host
