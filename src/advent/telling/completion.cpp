#include "advent/telling/completion.hpp"

#include "advent/telling/command.hpp"
#include "advent/telling/extras.hpp"
#include "formats/base/text.hpp"

namespace coverdisc::advent {
namespace {

std::string names_of_rooms_seen(const Game& game) {
    std::string names;
    for (const auto& entry : game.walked()) {
        names += name_of_room(game.adventure().room(entry.first).description) + ' ';
    }
    return names;
}

std::string all_in_view(const Game& game) {
    const Adventure& adventure = game.adventure();
    std::string words = adventure.room(game.room()).description;
    if (const Monster* const monster = game.monster_in(game.room())) {
        words += ' ' + monster->description + ' ' + name_of(adventure, *monster).value_or("");
    }
    if (const Treasure* const treasure = game.treasure_in(game.room())) {
        words += ' ' + treasure->description;
    }
    std::vector<int> objects = game.objects_in(game.room());
    objects.insert(objects.end(), game.carried().begin(), game.carried().end());
    for (const int index : objects) {
        words += ' ' + adventure.files.objects[index].name;
    }
    return words;
}

std::vector<std::string> words_after(std::string_view before, const Game& game) {
    const std::vector<std::string> commands = split_commands(std::string{before} + "look");
    const Command command = parse_command(commands.back());
    if (commands.back() == "look") {
        return usual_commands();
    }
    if (command.verb == Verb::travel) {
        return noun_in(names_of_rooms_seen(game));
    }
    if (text::equal_ignoring_case(commands.back(), "go look")) {
        return noun_in("north south east west up down to");
    }
    return noun_in(all_in_view(game));
}

} // namespace

std::vector<std::string> completions_of(std::string_view line, const Game& game) {
    const std::size_t start = line.find_last_of(" .,;") + 1;
    const std::string begun = text::lower_case(line.substr(start));
    std::set<std::string> found;
    for (std::string& word : words_after(line.substr(0, start), game)) {
        if (word.starts_with(begun)) {
            found.insert(std::move(word));
        }
    }
    return {found.begin(), found.end()};
}

} // namespace coverdisc::advent
