#include "advent/telling/extras.hpp"

#include "formats/base/text.hpp"

#include <algorithm>

namespace coverdisc::advent {
namespace {

/// The most particular first.
std::vector<Subject> subjects_here(const Game& game) {
    std::vector<Subject> subjects;
    if (const Monster* const monster = game.monster_in(game.room())) {
        subjects.push_back(Subject::monster(monster->key));
    }
    subjects.push_back(Subject::room(game.adventure().room(game.room()).at));
    return subjects;
}

std::set<char32_t> treasures_left(const Game& game) {
    std::set<char32_t> keys;
    for (std::size_t index = 0; index < game.adventure().links.size(); ++index) {
        if (const Treasure* const treasure = game.treasure_in(static_cast<RoomId>(index))) {
            keys.insert(treasure->key);
        }
    }
    return keys;
}

} // namespace

std::optional<std::string> extra_for(const Adventure& adventure, Extra::Kind kind,
                                     const Subject& subject) {
    for (const Extra& extra : adventure.files.extras) {
        if (extra.kind == kind && extra.subject == subject && extra.words.empty()) {
            return extra.text;
        }
    }
    return std::nullopt;
}

std::optional<std::string> name_of(const Adventure& adventure, const Monster& monster) {
    return extra_for(adventure, Extra::Kind::name, Subject::monster(monster.key));
}

std::optional<std::string> name_of(const Adventure& adventure, const Treasure& treasure) {
    return extra_for(adventure, Extra::Kind::name, Subject::treasure(treasure.key));
}

std::optional<std::string> close_look(const Adventure& adventure, const Subject& subject,
                                      const Noun& noun) {
    for (const Extra& extra : adventure.files.extras) {
        if (extra.kind == Extra::Kind::look && extra.subject == subject &&
            mention_of(noun, extra.words) != Mention::none) {
            return extra.text;
        }
    }
    return std::nullopt;
}

std::vector<const Extra*> hints_for(const Game& game) {
    std::vector<const Extra*> hints;
    const auto add_those = [&](const auto& applies) {
        for (const Extra& extra : game.adventure().files.extras) {
            if (extra.kind == Extra::Kind::hint && applies(extra.subject)) {
                hints.push_back(&extra);
            }
        }
    };
    for (const Subject& here : subjects_here(game)) {
        add_those([&](const Subject& subject) { return subject == here; });
    }
    add_those([left = treasures_left(game)](const Subject& subject) {
        return subject.kind == Subject::Kind::treasure && left.contains(subject.key);
    });
    add_those([](const Subject& subject) { return subject == Subject{}; });
    return hints;
}

std::optional<std::string> epitaph_for(const Game& game) {
    for (const Subject& subject : subjects_here(game)) {
        if (auto words = extra_for(game.adventure(), Extra::Kind::died, subject)) {
            return words;
        }
    }
    return extra_for(game.adventure(), Extra::Kind::died, {});
}

} // namespace coverdisc::advent
