#include "advent/rules/walkthrough.hpp"

#include "advent/rules/combat.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace coverdisc::advent {
namespace {

using Verdict = Walkthrough::Verdict;

std::size_t slot(RoomId room) {
    return static_cast<std::size_t>(room);
}

void pick_up(const Adventure& adventure, RoomId room, Objects& carried) {
    for (auto [object, end] = adventure.objects_in.equal_range(room); object != end; ++object) {
        carried.insert(object->second);
    }
}

/// Sees all that can be seen without losing the way back, and only then takes a one-way exit. Where
/// there are several, it tries each that leaves all of the remaining treasure within reach.
class RouteSearch {
public:
    explicit RouteSearch(const Adventure& adventure)
        : adventure_(adventure), entered_(adventure.links.size()), ways_in_(entered_.size()),
          within_reach_(reach(adventure, adventure.start, {})),
          looks_left_(std::max<std::ptrdiff_t>(200, 2'000'000 / std::ssize(entered_))) {
        for (std::size_t from = 0; from < entered_.size(); ++from) {
            for (const Direction way : all_directions) {
                if (const RoomId to = adventure.beyond(static_cast<RoomId>(from), way);
                    to != RoomId::none) {
                    ways_in_[slot(to)].emplace_back(static_cast<RoomId>(from), way);
                }
            }
        }
    }

    Walkthrough run() {
        Walkthrough found{.verdict = Verdict::cut_off};
        std::vector<std::pair<std::size_t, RoomId>> untried{{0, adventure_.start}};
        while (!untried.empty() && found.verdict == Verdict::cut_off) {
            const auto [rooms_before, next] = untried.back();
            untried.pop_back();
            go_back_to(rooms_before);
            const std::vector<RoomId> exits = explore(next);
            const RoomId left = treasure_beyond(entered_);
            if (left == RoomId::none || order_.size() > found.rooms.size()) {
                found.rooms = order_;
                found.stumbling_block = left;
            }
            if (left == RoomId::none) {
                found.verdict = Verdict::can_be_won;
            } else if (!add_hopeful(exits, untried)) {
                found.verdict = Verdict::undecided;
            }
        }
        return found;
    }

    /// Those that `route` leaves out.
    std::vector<RoomId> others_within_reach(const std::vector<RoomId>& route) const {
        std::vector<bool> is_left = within_reach_;
        for (const RoomId room : route) {
            is_left[slot(room)] = false;
        }
        std::vector<RoomId> others;
        for (std::size_t index = 0; index < is_left.size(); ++index) {
            if (is_left[index]) {
                others.push_back(static_cast<RoomId>(index));
            }
        }
        return others;
    }

private:
    void go_back_to(std::size_t rooms) {
        order_.resize(rooms);
        entered_.assign(entered_.size(), false);
        carried_.clear();
        for (const RoomId room : order_) {
            entered_[slot(room)] = true;
            pick_up(adventure_, room, carried_);
        }
    }

    /// The rooms from which there is a way to `home`.
    std::vector<bool> leading_to(RoomId home) const {
        std::vector<bool> leads(entered_.size());
        leads[slot(home)] = true;
        for (std::vector<RoomId> edge{home}; !edge.empty();) {
            const RoomId to = edge.back();
            edge.pop_back();
            for (const auto& [from, way] : ways_in_[slot(to)]) {
                if (!leads[slot(from)] && !is_locked(adventure_, from, way, carried_)) {
                    leads[slot(from)] = true;
                    edge.push_back(from);
                }
            }
        }
        return leads;
    }

    /// One pass, nearest rooms first. Gives the rooms beyond the exits that have no way back.
    std::vector<RoomId> go_round(RoomId home) {
        const std::vector<bool> has_way_back = leading_to(home);
        std::vector<bool> is_met(entered_.size());
        is_met[slot(home)] = true;
        std::vector<RoomId> queue{home};
        std::vector<RoomId> exits;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const RoomId room = queue[next];
            if (!entered_[slot(room)]) {
                entered_[slot(room)] = true;
                order_.push_back(room);
                pick_up(adventure_, room, carried_);
            }
            for (const Direction way : all_directions) {
                const RoomId to = adventure_.beyond(room, way);
                if (to != RoomId::none && !is_met[slot(to)] &&
                    !is_locked(adventure_, room, way, carried_)) {
                    is_met[slot(to)] = true;
                    (has_way_back[slot(to)] ? queue : exits).push_back(to);
                }
            }
        }
        return exits;
    }

    std::vector<RoomId> explore(RoomId home) {
        while (true) {
            const std::size_t objects = carried_.size();
            std::vector<RoomId> exits = go_round(home);
            if (carried_.size() == objects) {
                return exits;
            }
        }
    }

    /// A treasure that is wanted, and has neither been taken nor is among `rooms`.
    RoomId treasure_beyond(const std::vector<bool>& rooms) const {
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            if (within_reach_[index] && !rooms[index] && !entered_[index] &&
                adventure_.links[index].treasure) {
                return static_cast<RoomId>(index);
            }
        }
        return RoomId::none;
    }

    /// False if it has looked for too long.
    bool add_hopeful(const std::vector<RoomId>& exits,
                     std::vector<std::pair<std::size_t, RoomId>>& untried) {
        for (const RoomId exit : exits) {
            if (--looks_left_ < 0) {
                return false;
            }
            if (treasure_beyond(reach(adventure_, exit, carried_)) == RoomId::none) {
                untried.emplace_back(order_.size(), exit);
            }
        }
        return true;
    }

    const Adventure& adventure_;
    std::vector<bool> entered_;
    std::vector<std::vector<std::pair<RoomId, Direction>>> ways_in_;
    std::vector<bool> within_reach_;
    std::ptrdiff_t looks_left_;
    std::vector<RoomId> order_;
    Objects carried_;
};

Fight try_fight(const Game& entering) {
    constexpr int trials = 200;
    Random luck{1};
    int deaths = 0;
    long long lost = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Game game = entering;
        if (game.is_under_attack()) {
            game.apply(ambush(game, luck));
        }
        while (game.is_alive() && game.monster_in(game.room()) != nullptr) {
            game.apply(player_blow(game, luck));
            if (game.is_under_attack()) {
                game.apply(monster_blow(game, luck));
            }
        }
        deaths += game.is_alive() ? 0 : 1;
        lost += entering.hit_points() - game.hit_points();
    }
    // Only a fight that nobody won counts as always fatal.
    return {.percent_fatal =
                deaths == trials ? 100 : std::min(99, (100 * deaths + trials / 2) / trials),
            .percent_of_health = static_cast<int>(100 * lost / trials / entering.hit_points())};
}

/// Of all that is carried, only the best weapon and the best armour matter in a fight.
class Equipment {
public:
    explicit Equipment(const Adventure& adventure) : adventure_(adventure) {}

    const Objects& best() const { return best_; }

    void add_from(RoomId room) {
        const std::vector<Object>& objects = adventure_.files.objects;
        for (auto [found, end] = adventure_.objects_in.equal_range(room); found != end; ++found) {
            const Object& object = objects[found->second];
            const auto is_like = [&](int index) { return objects[index].kind == object.kind; };
            const auto held = std::ranges::find_if(best_, is_like);
            if (object.kind != Object::Kind::key &&
                (held == best_.end() || objects[*held].percent < object.percent)) {
                std::erase_if(best_, is_like);
                best_.insert(found->second);
            }
        }
    }

private:
    const Adventure& adventure_;
    Objects best_;
};

void add_fights(const Adventure& adventure, Walkthrough& walk, std::size_t rooms_on_route) {
    Equipment equipment{adventure};
    std::map<std::pair<const Monster*, Objects>, Fight> tried;
    double share_alive = 1;
    for (std::size_t index = 0; index < walk.rooms.size(); ++index) {
        const RoomId room = walk.rooms[index];
        if (const Monster* const monster = adventure.monster_in(room)) {
            const auto [known, is_new] = tried.try_emplace({monster, equipment.best()});
            if (is_new) {
                known->second = try_fight({adventure, room, equipment.best()});
            }
            Fight& fight = walk.fights.emplace_back(known->second);
            fight.room = room;
            const auto [first, last] = adventure.objects_in.equal_range(room);
            const bool has_key = std::any_of(first, last, [&](const auto& lying) {
                return adventure.files.objects[lying.second].kind == Object::Kind::key;
            });
            fight.is_needed = monster->hostile && index < rooms_on_route &&
                              (has_key || adventure.treasure_in(room) != nullptr);
            share_alive *= fight.is_needed ? 1 - fight.percent_fatal / 100.0 : 1;
            if (fight.is_needed && fight.percent_fatal == 100 &&
                walk.verdict == Verdict::can_be_won) {
                walk.verdict = Verdict::too_hard;
                walk.stumbling_block = room;
            }
        }
        equipment.add_from(room);
    }
    walk.percent_who_win =
        walk.verdict == Verdict::can_be_won ? static_cast<int>(std::lround(100 * share_alive)) : 0;
}

} // namespace

Objects Walkthrough::carried_into(const Adventure& adventure, RoomId room) const {
    Objects carried;
    for (auto before = rooms.begin(); before != rooms.end() && *before != room; ++before) {
        pick_up(adventure, *before, carried);
    }
    return carried;
}

Walkthrough walk_through(const Adventure& adventure) {
    RouteSearch search{adventure};
    Walkthrough walk = search.run();
    if (adventure.treasures_to_find == 0) {
        walk.verdict = Verdict::no_treasure;
    }
    const std::size_t rooms_on_route = walk.rooms.size();
    const std::vector<RoomId> others = search.others_within_reach(walk.rooms);
    walk.rooms.insert(walk.rooms.end(), others.begin(), others.end());
    add_fights(adventure, walk, rooms_on_route);
    return walk;
}

} // namespace coverdisc::advent
