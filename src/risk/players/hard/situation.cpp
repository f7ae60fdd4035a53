#include "risk/players/hard/situation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coverdisc::risk::hard {
namespace {

float real(int number) {
    return static_cast<float>(number);
}

float value_of_next_set(const Game& game) {
    constexpr int average_fixed_set = 8;
    if (game.rules().cards == CardScheme::escalating) {
        return real(escalating_value(game.sets_traded()));
    }
    return game.rules().cards == CardScheme::none ? 0 : average_fixed_set;
}

/// Units for resting come too late in a turn to attack with.
float income_for_attack(const Game& game, const Sector& sector, Player p) {
    const int income =
        game.rules().income == Income::always ? game.income(p) : game.region_bonuses(p);
    // On a large board most of it is needed elsewhere.
    return real(income) * std::sqrt(real(sector.size()) / real(game.board().size()));
}

float strength(const Situation& situation, const Game& game, Player p) {
    constexpr int turns_ahead = 3;
    const int in_hand = p == game.player() && game.round() > 0 ? game.units_to_place() : 0;
    const int placed = game.unit_count(p) + game.unplaced_units(p) + in_hand;
    return real(placed + turns_ahead * game.income(p)) +
           real(game.hand(p).size()) * situation.set_value / 3;
}

/// About 1 at the start. The more turns' pay the armies stand for, the longer the game will last.
float horizon(const Game& game, const Weights& weights) {
    constexpr float usual_turns = 6;
    int units = 0;
    int income = 0;
    for (Player p = 0; p < game.players(); ++p) {
        if (game.is_in_play(p)) {
            units += game.unit_count(p);
            income += game.income(p);
        }
    }
    const float turns = game.round() == 0 ? usual_turns : real(units) / real(income);
    return (1 + weights.horizon * turns) / (1 + weights.horizon * usual_turns) +
           weights.stand_off * std::max(0.0F, turns - 1.5F * usual_turns);
}

/// 1 for a player who earns what the others do on average, and more for one who earns less.
float hunger(const Game& game, const Weights& weights) {
    float together = 0;
    float players = 0;
    for (Player p = 0; p < game.players(); ++p) {
        together += game.is_in_play(p) ? real(game.income(p)) : 0;
        players += game.is_in_play(p) ? 1.0F : 0.0F;
    }
    const float shortfall = together / players / real(game.income(game.player()));
    return (1 + weights.behind * shortfall) / (1 + weights.behind);
}

/// Time is on the side of whoever earns most.
float patience_in(const Game& game) {
    bool is_gaining = true;
    for (Player p = 0; p < game.players(); ++p) {
        is_gaining = is_gaining && (p == game.player() || game.is_passive(p) ||
                                    game.income(p) < game.income(game.player()));
    }
    const int calm_rounds = is_gaining ? 150 : 40;
    constexpr float rounds_to_lose_patience = 100;
    return 1 - std::clamp(real(game.round() - calm_rounds) / rounds_to_lose_patience, 0.0F, 1.0F);
}

void size_up_rivals(Situation& situation, const Game& game, const Sector& sector) {
    const Weights& w = situation.weights;
    std::vector<Player> players;
    float together = 0;
    for (Player p = 0; p < game.players(); ++p) {
        if (p != game.player() && game.is_in_play(p)) {
            players.push_back(p);
            together += strength(situation, game, p);
        }
    }
    const auto count = static_cast<float>(players.size());
    const float lead = std::min(2.0F, strength(situation, game, game.player()) / together);
    // With more than all the rest together, even an equal exchange brings the end nearer.
    const float spite =
        w.spite_always + w.spite / count + w.spite_ahead * lead + std::max(0.0F, lead - 1);
    situation.victory = (together + strength(situation, game, game.player())) / 3;
    situation.aggression = std::clamp(
        w.aggression + w.duel_aggression / count + w.conspicuous * (lead * count - 1), 0.0F, 1.0F);

    constexpr float reckless_spite = 1.3F;
    for (const Player p : players) {
        Rival& rival = situation.rivals.emplace_back();
        rival.player = p;
        rival.land = sector.find_all(game.territories_of(p));
        rival.cards = game.hand(p).size();
        const float standing = strength(situation, game, p) * count / together;
        rival.spite = spite * std::max(0.1F, 1 + w.envy * (standing - 1));
        rival.spite += (1 - situation.patience) * std::max(0.0F, reckless_spite - rival.spite);
        rival.income = income_for_attack(game, sector, p);
        rival.reinforcement = w.reinforcement * rival.income +
                              w.cards.threat * chance_of_set(rival.cards) * situation.set_value;
        // Starting units that have still to be placed could go anywhere.
        rival.reinforcement += real(game.unplaced_units(p)) / 3;
    }
    for (Player p = 0; p < game.players(); ++p) {
        if (game.is_passive(p) && game.territory_count(p) > 0) {
            situation.rivals.push_back({.player = p,
                                        .land = sector.find_all(game.territories_of(p)),
                                        .cards = game.hand(p).size(),
                                        .is_passive = true});
            situation.passive |= situation.rivals.back().land;
        }
    }
    for (int index = 0; index < std::ssize(situation.rivals); ++index) {
        for (const Territory t : situation.rivals[index].land) {
            situation.rival_at[t] = index;
        }
    }
}

void find_hunters(Situation& situation) {
    for (const Rival& hunter : situation.rivals) {
        float army = 0;
        for (const Territory t : hunter.land - situation.passive) {
            army = std::max(army, situation.now.units[t] + hunter.reinforcement);
        }
        for (Rival& prey : situation.rivals) {
            prey.hunter = std::max(prey.hunter, &prey == &hunter ? 0 : army);
        }
    }
}

void find_distant_armies(Situation& situation) {
    const TerritorySet theirs = situation.everywhere - situation.now.mine;
    Each<float> strongest;
    for (const Territory t : theirs) {
        const Rival& owner = situation.rivals[situation.rival_at[t]];
        situation.distant_armies[t] = {t, owner.is_passive ? -situation.now.units[t]
                                                           : owner.reinforcement - 1};
        strongest[t] = situation.now.units[t] + situation.distant_armies[t].change;
    }
    constexpr int furthest = 3;
    TerritorySet edge = theirs;
    for (int step = 0; step < furthest; ++step) {
        for (const Territory from : std::exchange(edge, {})) {
            const DistantArmy army = situation.distant_armies[from];
            const TerritorySet its_own = situation.rivals[situation.rival_at[army.army]].land;
            for (const Territory to : (situation.neighbours[from] & theirs) - its_own) {
                const float toll = cost_of_taking(situation.now.units[to]);
                if (strongest[from] - toll > strongest[to]) {
                    strongest[to] = strongest[from] - toll;
                    situation.distant_armies[to] = {army.army, army.change - toll};
                    edge.add(to);
                }
            }
        }
    }
}

TerritorySet find_pockets(const Situation& situation) {
    constexpr float trifling_share = 0.15F;
    const Position& now = situation.now;
    const TerritorySet theirs = situation.everywhere - now.mine;
    TerritorySet pockets;
    for (TerritorySet left = theirs; !left.empty();) {
        const TerritorySet run =
            TerritorySet{*left} | run_from(*left, situation.neighbours, theirs);
        if (!run.meets(situation.frontier) &&
            now.cost_of(run) < trifling_share * now.units_in(now.mine)) {
            pockets |= run;
        }
        left = left - run;
    }
    return pockets == theirs ? TerritorySet{} : pockets;
}

RegionValue appraise(const Situation& situation, const Game& game, int region, TerritorySet land) {
    RegionValue value{region, land,
                      situation.income_scale * real(game.board().regions()[region].bonus)};
    float borders = 0;
    for (const Territory t : land) {
        borders += (situation.approaches[t] - land).empty() ? 0.0F : 1.0F;
    }
    value.worth = value.bonus / (1 + situation.weights.border * borders);
    const auto stake = [&](const Rival& rival) {
        return game.units_in_region(rival.player, region);
    };
    value.contender = static_cast<int>(std::ranges::max_element(situation.rivals, {}, stake) -
                                       situation.rivals.begin());
    return value;
}

WinCondition find_win_condition(const Game& game, const Sector& sector) {
    if (game.rules().goal != Goal::missions) {
        return {.land = sector.find_all(game.capitals()),
                .must_be_held = game.rounds_to_hold_capitals() > 0};
    }
    const Mission& mission = game.mission(game.player());
    if (mission.regions.empty() && !mission.victim) {
        return {{}, mission.territories, mission.garrison};
    }
    WinCondition goal;
    const auto need = [&](const Territories& territories) {
        goal.land |= sector.find_all(territories);
        for (const Territory t : territories) {
            if (!sector.find(t) && !game.is_mine(t)) {
                ++goal.we_lack.territories;
                goal.we_lack.units += real(game.units(t));
            }
        }
    };
    for (const int region : mission.regions) {
        need(game.board().regions()[region].territories);
    }
    if (mission.regions.empty()) {
        need(game.territories_of(*mission.victim));
    }
    return goal;
}

TerritorySet find_frontier(const Game& game, const Sector& sector) {
    const auto is_enemy_outside = [&](Territory t) { return !sector.find(t) && !game.is_mine(t); };
    TerritorySet frontier;
    for (Territory t; t.index < sector.size(); ++t.index) {
        if (std::ranges::any_of(game.board().neighbours(sector.on_board(t)), is_enemy_outside)) {
            frontier.add(t);
        }
    }
    return frontier;
}

/// Without these totals, taking all that is in the sector would look like winning a region, wiping
/// out a player, or winning the game.
void total_outside(Situation& situation, const Game& game) {
    const Position& now = situation.now;
    const auto outside = [&](int territories, int units, TerritorySet inside) {
        return Outside{territories - inside.size(), real(units) - now.units_in(inside)};
    };
    const Player me = game.player();
    situation.mine_outside = outside(game.territory_count(me), game.unit_count(me), now.mine);
    for (Rival& rival : situation.rivals) {
        rival.outside =
            outside(game.territory_count(rival.player), game.unit_count(rival.player), rival.land);
        situation.has_enemies_outside =
            situation.has_enemies_outside || (!rival.outside.empty() && !rival.is_passive);
    }
    for (RegionValue& value : situation.regions) {
        const auto size = static_cast<int>(game.board().regions()[value.index].territories.size());
        int units = 0;
        for (Player p = 0; p < game.players(); ++p) {
            units += game.units_in_region(p, value.index);
        }
        const auto lacked_by = [&](Player p, TerritorySet its_land) {
            return outside(size - game.held_in_region(p, value.index),
                           units - game.units_in_region(p, value.index), value.land - its_land);
        };
        value.we_lack = lacked_by(me, now.mine);
        // There are no rivals while the game's last capture is being occupied.
        if (situation.rivals.empty()) {
            continue;
        }
        const Rival& contender = situation.rivals[value.contender];
        value.contender_lacks = lacked_by(contender.player, contender.land);
        value.contender_has = outside(game.held_in_region(contender.player, value.index),
                                      game.units_in_region(contender.player, value.index),
                                      value.land & contender.land);
    }
    if (WinCondition& goal = situation.goal; goal.count > 0) {
        const int garrisons_outside =
            game.garrisons(me, goal.garrison) - now.garrisons(goal.garrison);
        goal.count = std::max(1, goal.count - garrisons_outside);
    }
}

} // namespace

Situation::Situation(const Game& game, const Sector& sector, const Weights& chosen_weights)
    : weights(chosen_weights), rules(game.rules()), has_captured(game.has_captured()),
      goal(find_win_condition(game, sector)),
      income(income_for_attack(game, sector, game.player())), set_value(value_of_next_set(game)) {
    now.mine = sector.find_all(game.territories_of(game.player()));
    now.cards = game.hand(game.player()).size();
    for (Territory t; t.index < sector.size(); ++t.index) {
        const Territory on_board = sector.on_board(t);
        everywhere.add(t);
        now.units[t] = real(game.units(on_board));
        neighbours[t] = sector.find_all(game.board().neighbours(on_board));
        approaches[t] = sector.find_all(game.board().approaches(on_board));
    }
    card_worth = set_value == 0 ? 0 : weights.cards.card + weights.cards.card_growth * set_value;
    card_worth *= 1 + weights.cards.hand * real(std::min(now.cards, full_hand) - 2);
    income_scale =
        horizon(game, weights) * hunger(game, weights) / (1 + weights.cards.inflation * set_value);
    patience = patience_in(game);

    rivals.reserve(most_players);
    size_up_rivals(*this, game, sector);
    find_hunters(*this);
    find_distant_armies(*this);
    const std::vector<Region>& all = game.board().regions();
    regions.reserve(std::min<std::size_t>(all.size(), most_territories));
    for (int region = 0; region < std::ssize(all); ++region) {
        const TerritorySet land = sector.find_all(all[region].territories);
        if (all[region].bonus > 0 && !land.empty()) {
            regions.push_back(appraise(*this, game, region, land));
        }
    }
    if (!sector.is_whole_board()) {
        frontier = find_frontier(game, sector);
        total_outside(*this, game);
    }
    pockets = find_pockets(*this);
}

} // namespace coverdisc::risk::hard
