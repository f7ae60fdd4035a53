// What a person's picks do. What the panel offers and says is in human_turn_panel.cpp.

#include "risk/screens/turns/human_turn.hpp"

#include "risk/players/goals.hpp"
#include "risk/players/tactics.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <iterator>
#include <utility>

namespace coverdisc::risk {

void HumanTurn::pick(MapInput::Pick pick) {
    selection_.complaint.clear();
    if (!pick.territory) {
        if (!is_asking_how_many()) {
            selection_ = {.marching = selection_.marching};
        }
        return;
    }
    const Territory t = *pick.territory;
    if (game().units_to_place() > 0 || game().must_trade()) {
        place(t, pick.all_out);
    } else if (is_asking_how_many()) {
        if (t == selection_.to) {
            send_units();
        }
    } else if (selection_.from && !selection_.marching && !game().is_mine(t)) {
        attack({*selection_.from, t}, pick.all_out);
    } else if (selection_.from && selection_.marching &&
               game().allows(crossing(*selection_.from, t))) {
        selection_.to = t;
        selection_.units = unit_range().most;
    } else {
        select_source(t);
    }
}

void HumanTurn::cancel() {
    if (game().phase() != Phase::occupy) {
        selection_ = {.marching = selection_.marching && selection_.from};
    }
}

void HumanTurn::trade(const CardSet& set) {
    play(Trade{set});
}

ui::Action HumanTurn::undo_action() {
    if (!match_->can_undo()) {
        return {};
    }
    return [this] {
        match_->undo();
        selection_ = {};
    };
}

bool HumanTurn::is_asking_how_many() const {
    return game().phase() == Phase::occupy || (selection_.marching && selection_.to);
}

Move HumanTurn::crossing(Territory from, Territory to) const {
    return selection_.marching ? Move{March{from, to, 1}} : Move{Attack{from, to}};
}

Territories HumanTurn::targets_of(Territory from) const {
    Territories targets;
    if (!game().is_mine(from)) {
        return targets;
    }
    std::ranges::copy_if(selection_.marching ? game().destinations(from)
                                             : game().board().neighbours(from),
                         std::back_inserter(targets),
                         [&](Territory to) { return game().allows(crossing(from, to)); });
    return targets;
}

Territories HumanTurn::sources() const {
    Territories found;
    std::ranges::copy_if(game().board().territories(), std::back_inserter(found), [&](Territory t) {
        return game().allows(Deploy{t, 1}) || !targets_of(t).empty();
    });
    return found;
}

Territories HumanTurn::choices() const {
    return selection_.from ? targets_of(*selection_.from) : sources();
}

UnitRange HumanTurn::unit_range() const {
    return selection_.marching && selection_.from ? game().march_from(*selection_.from)
                                                  : game().occupation();
}

/// As many as may go, until the slider says otherwise.
int HumanTurn::units_to_send() const {
    const UnitRange range = unit_range();
    return range.contains(selection_.units) ? selection_.units : range.most;
}

bool HumanTurn::check(const Move& move) {
    selection_.complaint = game().refusal(move).value_or("");
    return selection_.complaint.empty();
}

void HumanTurn::submit(const Choice& choice, Connection::Result then) {
    if (connection_ == nullptr) {
        then(match_->play(choice));
    } else {
        connection_->play(*match_, choice, std::move(then));
    }
}

void HumanTurn::play(const Move& move) {
    if (!is_waiting() && check(move)) {
        submit({move}, [this](std::span<const Step>) { selection_ = {}; });
    }
}

void HumanTurn::place(Territory to, bool all) {
    const int left = game().units_to_place();
    play(Deploy{to, all ? left : std::min(left, handful_.value_or(left))});
}

/// Evenly, along the front.
void HumanTurn::spread_units() {
    if (game().round() == 0 && game().rules().setup == Setup::rotation) {
        if (connection_ != nullptr) {
            // The server does it, so that it goes on after this window has been closed.
            connection_->spread();
        } else {
            spreading_.insert(game().player());
        }
        return;
    }
    auto places_left = static_cast<int>(front_line(game()).size());
    int units_left = game().units_to_place();
    for (const Territory t : front_line(game())) {
        if (const int share = units_left / places_left--; share > 0) {
            play(Deploy{t, share});
            units_left -= share;
        }
    }
}

void HumanTurn::go_on_spreading() {
    while (game().round() == 0 && match_->awaits_human() && spreading_.contains(game().player())) {
        play(spreading_pick(game()));
    }
}

void HumanTurn::select_source(Territory t) {
    const bool was_selected = t == selection_.from;
    selection_ = {.marching = selection_.marching};
    if (!game().is_mine(t)) {
        selection_.complaint = "First pick a territory of your own";
    } else if (game().units(t) < 2) {
        selection_.complaint = "It needs two units: one stays behind";
    } else if (targets_of(t).empty()) {
        selection_.complaint =
            selection_.marching ? "None of its neighbours is yours" : "It has no enemy to attack";
    } else if (!was_selected) {
        selection_.from = t;
    }
}

void HumanTurn::attack(Attack attack, bool to_the_end) {
    if (!check(attack)) {
        return;
    }
    const auto [dice, keep] = limits();
    if (to_the_end && game().units(attack.from) <= keep) {
        selection_.complaint = fmt::format("You chose to keep {}: K changes that", keep);
        return;
    }
    submit({attack, to_the_end ? std::optional{keep} : std::nullopt, dice},
           [this, attack, attacker = game().player(),
            defender = game().owner(attack.to)](std::span<const Step> rolls) {
               if (rolls.front().move == Move{attack}) {
                   show_result(attack, BattleReport::of(rolls, attacker, defender));
               }
           });
}

void HumanTurn::show_result(Attack attack, const BattleReport& battle) {
    selection_ = {.from = attack.from, .to = attack.to, .battle = battle};
    if (game().phase() == Phase::occupy) {
        const bool has_won = game().territory_count(game().player()) == game().board().size();
        if (has_won || game().occupation().least == game().occupation().most) {
            send_units();
        }
    } else if (game().units(attack.from) < 2) {
        selection_ = {.battle = selection_.battle};
    }
}

void HumanTurn::send_units() {
    const int units = units_to_send();
    if (selection_.marching && selection_.from && selection_.to) {
        play(March{*selection_.from, *selection_.to, units});
        return;
    }
    // An army usually presses on from its capture, so that is selected ready.
    const auto battle = selection_.battle;
    play(Occupy{units});
    selection_.battle = game().must_trade() ? std::nullopt : battle;
    if (const Territory captured = game().capture().to; !targets_of(captured).empty()) {
        selection_.from = captured;
    }
}

} // namespace coverdisc::risk
