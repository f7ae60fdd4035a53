#include "advent/telling/nouns.hpp"

#include "advent/telling/extras.hpp"
#include "advent/telling/narrator.hpp"
#include "advent/telling/word_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

constexpr std::string_view words_for_all = "all everything it them";

bool is_one_of(const Noun& noun, std::string_view list) {
    return noun.size() == 1 && is_among(noun.front(), list);
}

bool is_player(const Noun& noun) {
    return is_one_of(noun, "me myself self");
}

bool mentions(std::string_view text, const Noun& noun) {
    return mention_of(noun, text) != Mention::none;
}

const std::string& scenery(const Game& game) {
    return game.adventure().room(game.room()).description;
}

/// A monster or a treasure answers to its name, and to the words that open its description.
template <class Thing>
bool answers_to(const Game& game, const Thing& thing, const Noun& noun) {
    return mention_of(noun, thing.description) == Mention::subject ||
           mention_of(noun, name_of(game.adventure(), thing).value_or("")) >= Mention::object;
}

bool is_monster(const Game& game, const Noun& noun) {
    const Monster* const monster = game.monster_in(game.room());
    return monster != nullptr && (is_one_of(noun, "monster creature beast enemy it him them") ||
                                  answers_to(game, *monster, noun));
}

bool is_treasure(const Game& game, const Noun& noun) {
    const Treasure* const treasure = game.treasure_in(game.room());
    if (treasure == nullptr) {
        return false;
    }
    return is_one_of(noun, "treasure loot") || answers_to(game, *treasure, noun) ||
           (mention_of(noun, treasure->description) == Mention::object &&
            !mentions(scenery(game), noun));
}

template <class Indices>
const Object* object_among(const Indices& indices, const Game& game, const Noun& noun) {
    const std::vector<Object>& objects = game.adventure().files.objects;
    const auto found = std::ranges::find_if(indices, [&](int index) {
        return mention_of(noun, objects[index].name) >= Mention::object;
    });
    return found != indices.end() ? &objects[*found] : nullptr;
}

const Treasure* treasure_carried(const Game& game, const Noun& noun) {
    for (const RoomId room : game.looted()) {
        const Treasure* const treasure = game.adventure().treasure_in(room);
        if (answers_to(game, *treasure, noun)) {
            return treasure;
        }
    }
    return nullptr;
}

bool is_carried(const Game& game, const Noun& noun) {
    return object_among(game.carried(), game, noun) != nullptr ||
           treasure_carried(game, noun) != nullptr;
}

/// Word by word, so that "the key and the lamp" is too.
bool is_loose(const Game& game, const Noun& noun) {
    return std::ranges::all_of(noun, [&](const std::string& word) {
        return is_among(word, words_for_all) || is_treasure(game, {word}) ||
               object_among(game.objects_in(game.room()), game, {word}) != nullptr;
    });
}

/// The sentences that mention it, in the descriptions of the room and of what is in it.
std::vector<std::string> sentences_about(const Game& game, const Noun& noun) {
    std::vector<std::string> sentences = sentences_of(scenery(game));
    if (const Monster* const monster = game.monster_in(game.room())) {
        sentences.push_back(monster->description);
    }
    if (const Treasure* const treasure = game.treasure_in(game.room())) {
        sentences.push_back(treasure->description);
    }
    std::erase_if(sentences, [&](const std::string& said) { return !mentions(said, noun); });
    return sentences;
}

std::optional<std::string> objection_to_taking(const Game& game, const Noun& noun) {
    if (is_loose(game, noun)) {
        return std::nullopt;
    }
    if (is_monster(game, noun)) {
        return "It would not care to be carried.\n";
    }
    if (is_player(noun) || is_carried(game, noun)) {
        return "You have that already.\n";
    }
    return game.has_something_to_take()
               ? "That stays where it is. To pick up what can be carried, type take.\n"
               : "That stays where it is.\n";
}

std::optional<std::string> objection_to_fighting(const Game& game, const Command& command) {
    if (is_player(command.noun)) {
        return "You are on your own side.\n";
    }
    if (!command.noun.empty() && !is_monster(game, command.noun)) {
        return game.monster_in(game.room()) != nullptr
                   ? "That is no enemy. If you mean the creature, type attack.\n"
                   : "That is no enemy, and there is none here.\n";
    }
    if (!command.weapon.empty() && !is_one_of(command.weapon, "hands fists") &&
        object_among(game.carried(), game, command.weapon) == nullptr) {
        return fmt::format("You have no weapon called \"{}\". You always use your best.\n",
                           fmt::join(command.weapon, " "));
    }
    return std::nullopt;
}

/// "Up the stairs" is fine if it is the stairs that are said to go up.
std::optional<std::string> objection_to_leaving(const Game& game, const Command& command) {
    const std::string way{command.verb == Verb::flee ? "flee" : name_of(command.direction)};
    const auto tells_the_way = [&](const std::string& said) { return mentions(said, {way}); };
    if (command.noun.empty() ||
        (command.verb == Verb::flee
             ? is_monster(game, command.noun)
             : std::ranges::any_of(sentences_about(game, command.noun), tells_the_way))) {
        return std::nullopt;
    }
    return fmt::format("I understood only \"{}\". If that is what you want, type it by itself.\n",
                       way);
}

} // namespace

bool is_pronoun(const Noun& noun) {
    return is_one_of(noun, "it them him her");
}

std::optional<std::string> examine(const Game& game, const Noun& noun) {
    if (is_player(noun)) {
        return as_lines(fmt::format("You have {}. {}", health_of(game),
                                    close_look(game.adventure(), {}, {"me"}).value_or("")));
    }
    const Adventure& adventure = game.adventure();
    const auto look_at = [&](const Subject& subject, const std::string& failing_that) {
        return as_lines(extra_for(adventure, Extra::Kind::look, subject).value_or(failing_that));
    };
    if (is_monster(game, noun)) {
        const Monster& monster = *game.monster_in(game.room());
        return look_at(Subject::monster(monster.key), monster.description);
    }
    if (is_treasure(game, noun)) {
        const Treasure& treasure = *game.treasure_in(game.room());
        return look_at(Subject::treasure(treasure.key), treasure.description);
    }
    const std::string anywhere = close_look(adventure, {}, noun).value_or("");
    if (const Object* const lying = object_among(game.objects_in(game.room()), game, noun)) {
        return as_lines(fmt::format("You can see {}{}. {}", lying->name, use_of(*lying), anywhere));
    }
    if (const auto here =
            close_look(adventure, Subject::room(adventure.room(game.room()).at), noun)) {
        return as_lines(*here);
    }
    if (const Object* const held = object_among(game.carried(), game, noun)) {
        return as_lines(
            fmt::format("You are carrying {}{}. {}", held->name, use_of(*held), anywhere));
    }
    if (const auto sentences = sentences_about(game, noun); !sentences.empty()) {
        return as_lines(anywhere.empty() ? fmt::format("{}", fmt::join(sentences, "\n"))
                                         : anywhere);
    }
    if (const Treasure* const treasure = treasure_carried(game, noun)) {
        return look_at(Subject::treasure(treasure->key),
                       "You are carrying it. When you found it: " + treasure->description);
    }
    return std::nullopt;
}

std::vector<Step> steps_to_take(const Game& game, const Noun& noun) {
    const std::vector<int> lying = game.objects_in(game.room());
    const Object* const first = game.adventure().files.objects.data();
    std::set<int> objects;
    bool takes_treasure = false;
    const auto add = [&](const Noun& name) {
        if (const Object* const object = object_among(lying, game, name)) {
            objects.insert(static_cast<int>(object - first));
            return true;
        }
        takes_treasure = takes_treasure || is_treasure(game, name);
        return is_treasure(game, name);
    };
    if (noun.empty() ||
        std::ranges::any_of(noun, [](const auto& word) { return is_among(word, words_for_all); })) {
        return {steps::Take{}};
    }
    if (!add(noun)) {
        for (const std::string& word : noun) {
            add({word});
        }
    }
    std::vector<Step> taking;
    taking.reserve(objects.size() + 1);
    for (const int index : objects) {
        taking.emplace_back(steps::TakeObject{index});
    }
    if (takes_treasure) {
        taking.emplace_back(steps::TakeTreasure{});
    }
    return taking;
}

std::optional<std::string> objection_to(const Command& command, const Game& game) {
    const Noun& noun = command.noun;
    if (command.verb == Verb::travel || (command.verb == Verb::take && is_loose(game, noun))) {
        return std::nullopt;
    }
    if (is_pronoun(noun) && !is_monster(game, noun)) {
        return fmt::format("I am not sure what you mean by \"{}\".\n", noun.front());
    }
    if (!noun.empty() && !examine(game, noun)) {
        return is_one_of(noun, "north south east west up down n e w u d")
                   ? "Nothing shows that way, but you can always try it.\n"
                   : fmt::format("You see no \"{}\" here.\n", fmt::join(noun, " "));
    }
    if (command.verb == Verb::take) {
        return objection_to_taking(game, noun);
    }
    if (command.verb == Verb::attack || command.verb == Verb::fight) {
        return objection_to_fighting(game, command);
    }
    if (command.verb == Verb::go || command.verb == Verb::flee) {
        return objection_to_leaving(game, command);
    }
    return std::nullopt;
}

} // namespace coverdisc::advent
