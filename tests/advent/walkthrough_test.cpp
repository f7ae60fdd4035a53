// Whether an adventure can be won, and how hard its fights are.

#include "advent/rules/walkthrough.hpp"
#include "advent/workshop/edits.hpp"
#include "advent/workshop/review.hpp"
#include "host/posix/file_system.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/property.hpp"

using namespace coverdisc;
using namespace advent;
using namespace advent::workshop;
using namespace test;

namespace {

using Verdict = Walkthrough::Verdict;

/// Tries every position that a player could be in: a room, and the rooms that have been entered.
bool can_win_by_trying_everything(const Adventure& adventure) {
    const auto bit = [](RoomId room) { return 1U << static_cast<int>(room); };
    std::set<std::pair<RoomId, unsigned>> seen;
    std::vector<std::pair<RoomId, unsigned>> untried{{adventure.start, bit(adventure.start)}};
    while (!untried.empty()) {
        const auto position = untried.back();
        untried.pop_back();
        int treasures = 0;
        for (int index = 0; index < std::ssize(adventure.links); ++index) {
            treasures +=
                (position.second >> index & 1) != 0 && adventure.links[index].treasure ? 1 : 0;
        }
        if (treasures == adventure.treasures_to_find) {
            return true;
        }
        Objects carried;
        for (const auto& [room, object] : adventure.objects_in) {
            if ((position.second & bit(room)) != 0) {
                carried.insert(object);
            }
        }
        for (const Direction way : all_directions) {
            const RoomId next = adventure.beyond(position.first, way);
            if (next != RoomId::none && !is_locked(adventure, position.first, way, carried) &&
                seen.emplace(next, position.second | bit(next)).second) {
                untried.emplace_back(next, position.second | bit(next));
            }
        }
    }
    return false;
}

/// Three rooms by three, with ways of every kind, and keys and treasure anywhere.
AdventureFiles any_small_adventure() {
    Draft draft{blank_adventure()};
    draft.begin_edit("All", start_coordinates);
    add_treasure(draft);
    const auto any_room = [] { return Coordinates{any_between(0, 2), any_between(0, 2), 1}; };
    for_each_point({0, 0, 3, 3}, [&](Point p) {
        draft.change_room({p.x, p.y, 1}).treasure.key =
            any_between(0, 2) == 0 ? std::optional{U'A'} : std::nullopt;
        for (const Direction way : {Direction::west, Direction::south}) {
            if ((way == Direction::west ? p.x : p.y) > 0) {
                set_way(
                    draft, {p.x, p.y, 1}, way,
                    {any_between(0, 2) > 0, any_between(0, 2) > 0,
                     any_between(0, 4) == 0 ? std::optional<std::string>{"a key"} : std::nullopt});
            }
        }
    });
    for (Object& key : draft.change_lists().objects) {
        key.at = any_room();
    }
    return draft.files();
}

} // namespace

TEST_CASE("the verdict is that of trying every way, among one-way exits and locks") {
    for_all([] {
        const Review found = review("It", any_small_adventure());
        RC_PRE(found.adventure.treasures_to_find > 0);
        RC_ASSERT(found.walkthrough.verdict == (can_win_by_trying_everything(found.adventure)
                                                    ? Verdict::can_be_won
                                                    : Verdict::cut_off));
    });
}

TEST_CASE("a fight that nobody wins is a stumbling block only if it guards something") {
    AdventureDraft draft;
    draft.monsters = "c,9999\"A cat.\"9999g\rw,9999\"A wolf.\"9999b\r";
    const Walkthrough guarded = walk_through(draft.load());
    CHECK(guarded.verdict == Verdict::too_hard);
    CHECK(guarded.stumbling_block == RoomId{1});

    draft.monsters = "c,9999\"A cat.\"9999g\rw,0000\"A wolf.\"0001b\r";
    const Walkthrough harmless = walk_through(draft.load());
    CHECK(harmless.percent_who_win == 100);
    CHECK(harmless.fights.at(0).percent_fatal == 100);
    CHECK(harmless.fights.at(1).percent_of_health == 0);
}

TEST_CASE("a fight costs what the manual says, and less in armour that is found first") {
    AdventureDraft draft;
    draft.monsters = "c,0025\"A cat.\"0060g\rw,0025\"A wolf.\"0060g\r";
    // An attack of an eighth of the player's hit points costs about a fifth of them.
    CHECK(walk_through(draft.load()).fights.at(1).percent_of_health == Approx(18).margin(5));
    draft.objects = "001,001,001\"mail\"a0050\r";
    const Walkthrough armoured = walk_through(draft.load());
    CHECK(2 * armoured.fights.at(1).percent_of_health ==
          Approx(armoured.fights.at(0).percent_of_health).margin(2));
}

TEST_CASE("Lighthouse can be won, starts gently, and can kill") {
    const Walkthrough walk = walk_through(load_adventure(host::find_playable("lighthouse").folder));
    CHECK(walk.verdict == Verdict::can_be_won);
    CHECK(std::ranges::find(walk.fights, true, &Fight::is_needed)->percent_fatal == 0);
    CHECK((walk.fights.back().percent_fatal > 10 && walk.fights.back().percent_fatal < 50));
}
