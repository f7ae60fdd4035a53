#include "risk/players/hard/large_board.hpp"

#include "risk/players/hard/planner.hpp"
#include "risk/players/tactics.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

namespace coverdisc::risk::hard {
namespace {

/// New units are placed a batch at a time, so that they can go to several sectors.
int batch_to_place(const Game& game) {
    constexpr int smallest_batch = 20;
    const int left = game.units_to_place();
    return std::min(left, std::max(smallest_batch, left / 3));
}

/// What taking `t` does towards winning its region, or spoiling it for its holder.
float region_gain(const Game& game, Territory t) {
    constexpr float winning = 3;
    constexpr float breaking = 0.3F;
    const std::optional<int> region = game.board().region_of(t);
    if (!region) {
        return 0;
    }
    const Region& whole = game.board().regions()[*region];
    const auto bonus = static_cast<float>(whole.bonus);
    if (game.holds_region(game.owner(t), *region)) {
        return breaking * bonus;
    }
    int defenders = 0;
    for (Player p = 0; p < game.players(); ++p) {
        defenders += p == game.player() ? 0 : game.units_in_region(p, *region);
    }
    const int missing =
        static_cast<int>(whole.territories.size()) - game.held_in_region(game.player(), *region);
    return winning * bonus / cost_of_taking(static_cast<float>(defenders), missing);
}

/// A quick guess at how much could be gained from `t`, to choose where to plan in earnest.
float promise_of(const Game& game, Territory t) {
    constexpr float per_unit = 0.05F;
    const auto army = static_cast<float>(game.units(t) - 1 + batch_to_place(game));
    float best = 0;
    for (const Territory to : game.board().neighbours(t)) {
        if (!game.is_mine(to)) {
            const float chance = prevails(army, static_cast<float>(game.units(to)));
            best = std::max(best, chance * (1 + region_gain(game, to) + per_unit * army));
        }
    }
    return best;
}

Choice place_batch(const Game& game, const Weights& weights, std::span<const Sector> sectors) {
    constexpr std::size_t sectors_tried = 4;
    const int batch = batch_to_place(game);
    Best<Deploy> best;
    for (const Sector& sector : sectors.first(std::min(sectors.size(), sectors_tried))) {
        const Planner planner{game, sector, weights};
        const Plan plan =
            game.phase() == Phase::rest ? planner.best_defence(batch) : planner.best_fight(batch);
        best.offer(planner.place(plan), plan.worth() - planner.worth_now());
    }
    return {best.get()};
}

/// Resting pays for all our land at once, so it is weighed against the attacks in all sectors.
std::optional<Choice> attack_somewhere(const Game& game, const Weights& weights,
                                       std::span<const Sector> sectors) {
    float gain_to_beat = 0;
    if (game.may_rest()) {
        const Planner planner{game, sectors.front(), weights};
        gain_to_beat = planner.best_rest(0).worth - planner.worth_now();
    }
    std::optional<Choice> first;
    for (const Sector& sector : sectors) {
        const Planner planner{game, sector, weights};
        const Plan plan = planner.best_fight(0);
        if (plan.assaults().empty()) {
            continue;
        }
        first = first.value_or(planner.attack(plan.assaults().front()));
        gain_to_beat -= plan.worth() - planner.worth_now();
        if (gain_to_beat < 0) {
            return first;
        }
    }
    return std::nullopt;
}

/// Looks around the largest army behind the front, or failing that the largest on it.
Move march_somewhere(const Game& game, const Weights& weights) {
    const Move bring_up = regroup(game);
    const auto* march = std::get_if<March>(&bring_up);
    const Sector sector{game, {march != nullptr ? march->from : spearhead(game)}};
    const Move planned = Planner{game, sector, weights}.best_march().get();
    // The front may be further off than the sector reaches.
    return std::holds_alternative<March>(planned) ? planned : bring_up;
}

} // namespace

std::vector<Sector> promising_sectors(const Game& game) {
    std::vector<std::pair<float, Territory>> centres;
    for (const Territory t : front_line(game)) {
        centres.emplace_back(promise_of(game, t), t);
    }
    std::ranges::sort(centres, std::greater{});

    // A sector sees too little around its own rim, so only its inner half counts as covered.
    std::vector<Sector> sectors;
    const auto is_covered = [&](Territory t) {
        return std::ranges::any_of(sectors, [t](const Sector& sector) {
            const std::optional<Territory> number = sector.find(t);
            return number && number->index < most_territories / 2;
        });
    };
    for (const auto& [promise, centre] : centres) {
        if (std::ssize(sectors) == most_sectors || (promise == 0 && !sectors.empty())) {
            break;
        }
        if (!is_covered(centre)) {
            sectors.emplace_back(game, Territories{centre});
        }
    }
    return sectors;
}

Choice decide_by_sectors(const Game& game, const Weights& weights) {
    if (game.phase() == Phase::occupy) {
        const Sector sector{game, {game.capture().to, game.capture().from}};
        return {Planner{game, sector, weights}.occupy()};
    }
    const std::vector<Sector> sectors = promising_sectors(game);
    if (const std::optional<Trade> trade = best_trade(game)) {
        const Planner planner{game, sectors.front(), weights};
        if (planner.pays_to_trade(trade->set, planner.best_course(game.units_to_place()))) {
            return {*trade};
        }
    }
    if (game.units_to_place() > 0) {
        return place_batch(game, weights, sectors);
    }
    if (const std::optional<Choice> attack = attack_somewhere(game, weights, sectors)) {
        return *attack;
    }
    return {game.may_rest() ? Rest{} : march_somewhere(game, weights)};
}

} // namespace coverdisc::risk::hard
