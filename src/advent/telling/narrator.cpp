#include "advent/telling/narrator.hpp"

#include "advent/rules/combat.hpp"
#include "advent/telling/extras.hpp"
#include "advent/telling/prose.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

namespace coverdisc::advent {
namespace {

std::string banner(std::string_view words) {
    const std::string stars = fmt::format("*** {} ***", words);
    return fmt::format("\n{:>{}}\n", stars, (longest_line + stars.size()) / 2);
}

std::string opening_a_sentence(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

std::string_view advice_on_fight(double cost) {
    if (cost > 1.5) {
        return "It is far too much for you. Flee, if you can.";
    }
    if (cost > 0.7) {
        return "It looks a match for you. You can fight it, or flee.";
    }
    return "You can fight it, or flee.";
}

int treasures_within_reach(const Game& game, RoomId from) {
    const std::vector<bool> reached = reach(game.adventure(), from, game.carried());
    int count = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        if (reached[i] && game.treasure_in(static_cast<RoomId>(i)) != nullptr) {
            ++count;
        }
    }
    return count;
}

} // namespace

std::string use_of(const Object& object) {
    switch (object.kind) {
    case Object::Kind::weapon:
        return fmt::format(" (a weapon: your blows do {}% more)", object.percent);
    case Object::Kind::armour:
        return fmt::format(" (armour: it stops {}% of each blow)",
                           std::min(object.percent, most_armour_percent));
    case Object::Kind::key:
        break;
    }
    return "";
}

std::string health_of(const Game& game) {
    return fmt::format("{} of your {}", game.hit_points(),
                       text::counted(game.adventure().hit_points, "hit point"));
}

std::string Narrator::money(long long amount) const {
    const std::string& denomination = adventure().files.denomination;
    return fmt::format("{} {}", amount, denomination.empty() ? "points" : denomination);
}

std::string Narrator::open() {
    if (const std::string& introduction = adventure().files.introduction; !introduction.empty()) {
        say(introduction + '\n');
    }
    arrive(Detail::verbose);
    return finish();
}

/// The exits are never listed: a hidden door is one that the description leaves out.
void Narrator::describe_room(Detail detail) {
    const RoomId room = game().room();
    const std::string& description = adventure().room(room).description;
    say(detail == Detail::brief ? name_of_room(description) : description);
    if (const Monster* monster = game().monster_in(room)) {
        say(monster->description);
    }
    if (const Treasure* treasure = game().treasure_in(room)) {
        say(treasure->description);
    }
    for (const int object : game().objects_in(room)) {
        say(fmt::format("You can see {}.", adventure().files.objects[object].name));
    }
}

void Narrator::arrive(Detail detail) {
    describe_room(detail);
    if (game().is_under_attack()) {
        say("\nYou are attacked at once! " + take_blow(ambush(game(), quest_->luck())));
        tell_hit_points_or_death();
    }
}

std::string Narrator::opponent() const {
    return name_of(adventure(), *adventure().monster_in(game().room())).value_or("it");
}

std::string Narrator::take_blow(steps::Hurt hurt) {
    quest_->apply(hurt);
    return opening_a_sentence(opponent()) +
           (hurt.damage > 0 ? fmt::format(" hits you for {}.", hurt.damage) : " misses you.");
}

void Narrator::tell_ending(std::string_view title, const std::optional<std::string>& words) {
    if (words) {
        told_ += '\n' + as_lines(*words);
    }
    say(banner(title));
}

void Narrator::tell_hit_points_or_death() {
    if (!game().is_alive()) {
        tell_ending("You have died", epitaph_for(game()));
        say(fmt::format("You had found {}, in {}.", money(game().score()),
                        text::counted(quest_->turns(), "turn")));
        say("You can undo that, restore a saved game, restart, or quit.");
    } else if (game().is_under_attack()) {
        say(fmt::format("You have {}, and {} has {}.", health_of(game()), opponent(),
                        game().monster_hit_points()));
        say(std::string{advice_on_fight(expected_cost(game()))});
    } else {
        say(fmt::format("You have {}.", health_of(game())));
    }
}

std::string Narrator::look() {
    describe_room(Detail::verbose);
    return finish();
}

std::string Narrator::go(Direction direction, Detail detail) {
    const RoomId from = game().room();
    if (adventure().beyond(from, direction) == RoomId::none) {
        return "You can't go that way.\n";
    }
    if (!game().can_go(direction)) {
        return fmt::format("The way {} is locked, and nothing you carry will open it.\n",
                           name_of(direction));
    }
    quest_->begin_turn();
    if (game().is_under_attack()) {
        say(fmt::format("You run {}. {}", name_of(direction),
                        take_blow(monster_blow(game(), quest_->luck()))));
        if (!game().is_alive()) {
            tell_hit_points_or_death();
            return finish();
        }
        say("");
    }
    const bool is_new = !game().walked().contains(adventure().beyond(from, direction));
    const auto key = key_for(adventure(), from, direction, game().carried());
    if (key && is_new) {
        say(fmt::format("You open the way with {}.\n", adventure().files.objects[*key].name));
    }
    quest_->apply(steps::Go{direction});
    arrive(is_new ? Detail::verbose : detail);
    // No one should play on for hours in a game that can no longer be won.
    if (game().is_alive() && !game().can_go(opposite(direction)) &&
        treasures_within_reach(game(), game().room()) < treasures_within_reach(game(), from)) {
        say("\nYou have a feeling that you have left some treasure behind for good.\n"
            "(You can undo that.)");
    }
    return finish();
}

std::string Narrator::flee(Detail detail) {
    const auto heading = game().heading();
    if (heading && game().can_go(opposite(*heading))) {
        return go(opposite(*heading), detail);
    }
    if (!game().is_under_attack()) {
        return "There is nothing to flee from, and no way back. Choose a direction.\n";
    }
    std::vector<Direction> open;
    std::ranges::copy_if(all_directions, std::back_inserter(open),
                         [this](Direction d) { return game().can_go(d); });
    return open.empty() ? "There is nowhere to run!\n" : go(quest_->luck().pick(open), detail);
}

std::string Narrator::attack(bool to_the_end) {
    if (game().monster_in(game().room()) == nullptr) {
        return "There is nothing here to fight.\n";
    }
    quest_->begin_turn();
    do {
        const steps::Hit hit = player_blow(game(), quest_->luck());
        quest_->apply(hit);
        const std::string blow = hit.damage > 0
                                     ? fmt::format("You hit {} for {}.", opponent(), hit.damage)
                                     : "You miss.";
        say(blow + ' ' +
            (game().is_under_attack() ? take_blow(monster_blow(game(), quest_->luck()))
                                      : "It falls, and does not get up."));
    } while (to_the_end && game().is_alive() && game().is_under_attack());
    tell_hit_points_or_death();
    return finish();
}

std::string Narrator::take(const std::vector<Step>& taking) {
    if (!game().has_something_to_take()) {
        return "There is nothing here to take.\n";
    }
    if (game().is_under_attack()) {
        return "Not while you are being attacked! Fight it, or flee.\n";
    }
    const Treasure* const treasure = game().treasure_in(game().room());
    const std::vector<int> lying = game().objects_in(game().room());
    quest_->begin_turn();
    for (const Step& step : taking) {
        quest_->apply(step);
    }
    for (const int index : lying) {
        if (const Object& object = adventure().files.objects[index];
            game().carried().contains(index)) {
            say(fmt::format("You take {}{}.", object.name, use_of(object)));
        }
    }
    if (treasure != game().treasure_in(game().room())) {
        tell_treasure_taken(*treasure);
    }
    return finish();
}

void Narrator::tell_treasure_taken(const Treasure& treasure) {
    told_ += as_lines(fmt::format("You take {}, worth {}. You now have {}.",
                                  name_of(adventure(), treasure).value_or("the treasure"),
                                  money(treasure.value), game().score()));
    if (game().has_won()) {
        tell_ending("You have won", extra_for(adventure(), Extra::Kind::won, {}));
        say(fmt::format("You have found all the treasure there is to find: {}, in {}.",
                        money(game().score()), text::counted(quest_->turns(), "turn")));
        say("You can wander on, restart, or quit.");
    } else if (treasures_within_reach(game(), game().room()) == 0) {
        say(banner("The end of the road"));
        say("You have found all the treasure that you can still reach. The rest lies behind");
        say("you. You can wander on, undo, restore a saved game, restart, or quit.");
    }
}

std::string Narrator::rest() {
    if (game().is_under_attack()) {
        return "Not while you are being attacked! Fight it, or flee.\n";
    }
    if (game().hit_points() == adventure().hit_points) {
        return "You are as well as you will ever be.\n";
    }
    quest_->begin_turn();
    quest_->apply(steps::Rest{});
    return fmt::format("You rest until you are well again, with {}.\n",
                       text::counted(game().hit_points(), "hit point"));
}

std::string Narrator::score() {
    if (adventure().treasures_to_find > 0) {
        say(fmt::format("You have {}, out of {}.", money(game().score()),
                        adventure().value_to_find));
    } else {
        say(fmt::format("You have {}: there is no treasure to find.", money(0)));
    }
    say(fmt::format("You have {}, and have seen {} in {}.", health_of(game()),
                    text::counted(std::ssize(game().walked()), "room"),
                    text::counted(quest_->turns(), "turn")));
    return finish();
}

std::string Narrator::inventory() {
    if (game().carried().empty() && game().looted().empty()) {
        return "You are carrying nothing.\n";
    }
    say("You are carrying:");
    for (const int index : game().carried()) {
        const Object& object = adventure().files.objects[index];
        say("  " + object.name + use_of(object));
    }
    if (!game().looted().empty()) {
        say(fmt::format("  treasure worth {}:", money(game().score())));
    }
    for (const RoomId room : game().looted()) {
        constexpr int margin = 8;
        const Treasure& treasure = *adventure().treasure_in(room);
        std::string value = std::to_string(treasure.value) + "  ";
        for (const std::string& line :
             ui::wrap(name_of(adventure(), treasure).value_or(treasure.description),
                      longest_line - margin)) {
            say(fmt::format("{:>{}}{}", std::exchange(value, {}), margin, line));
        }
    }
    return finish();
}

} // namespace coverdisc::advent
