#include "risk/screens/game_screen.hpp"

#include "formats/base/text.hpp"
#include "risk/game/notation.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk {

GameScreen::GameScreen(const Map& map, Match match, Pace& pace, Requests requests,
                       Connection* connection)
    : map_(&map), match_(std::move(match)), requests_(std::move(requests)), connection_(connection),
      layout_(panel::layout_for(map)), view_(map, panel::area_above(layout_)), input_(view_),
      human_(match_, view_, connection), computer_(map, match_, view_, pace, connection) {
    refresh();
}

void GameScreen::handle(const Event& event) {
    const auto key = shortcut_in(event);
    if (key || std::holds_alternative<event::ButtonDown>(event)) {
        notice_.clear();
    }
    const bool was_humans_turn = awaits_human();
    const auto was_pointed = input_.pointed();
    if (std::holds_alternative<event::Woken>(event)) {
        if (!replay_) {
            computer_.advance();
        }
    } else if (key == Key{KeyCode::escape} && replay_) {
        toggle_replay();
    } else if (key == Key{KeyCode::escape}) {
        human_.cancel();
    } else if (const auto action = is_for_the_map(event) ? std::nullopt : controls_.handle(event)) {
        (*action)();
    } else {
        const bool is_human = awaits_human();
        const auto pick = input_.handle(event, game(), is_human ? human_.choices() : Territories{});
        if (pick && is_human) {
            human_.pick(*pick);
        }
    }
    const bool is_press = key || std::holds_alternative<event::ButtonDown>(event);
    if (was_humans_turn && (is_press || (was_pointed && input_.pointed() != was_pointed))) {
        news_ = {};
    }
    if (was_humans_turn && is_press) {
        lost_.clear();
    }
}

void GameScreen::report(const RecentTurns& recent) {
    news_ = {};
    lost_ = recent.territories_lost;
    if (!lost_.empty()) {
        news_.losses = fmt::format("Lost {}, {}", text::counted(std::ssize(lost_), "land"),
                                   text::counted(recent.units_lost, "unit"));
    } else if (recent.units_lost > 0) {
        news_.losses = "Lost " + text::counted(recent.units_lost, "unit");
    }
    if (const auto& won = recent.card) {
        news_.card = won->card;
        news_.card_name = won->named ? map_->name_of(*won->named) : std::string{name_of(won->card)};
    }
}

/// The keys that would move the focus in a form point at territories instead.
bool GameScreen::is_for_the_map(const Event& event) const {
    const auto key = shortcut_in(event);
    if (!key || key->character()) {
        return false;
    }
    const bool slider_has_keys = replay_ || (awaits_human() && human_.is_asking_how_many());
    return !slider_has_keys || key->shift;
}

void GameScreen::refresh() {
    human_.go_on_spreading();
    if (connection_ != nullptr && !replay_) {
        connection_->keep_in_step(match_);
        computer_.refresh();
    }
    view_.set_roster(roster_of(match_));

    panel::Row row{layout_};
    row.right_button("Menu", std::nullopt, requests_.menu);
    if (replay_) {
        replay_->add_controls(row, [this] { toggle_replay(); });
    } else if (match_.is_over()) {
        if (requests_.new_game) {
            row.button("New game", Key::typing('n'), requests_.new_game);
        }
        row.button("Replay", Key::typing('r'), [this] { toggle_replay(); });
        row.button("Statistics", Key::typing('s'), requests_.statistics);
    } else if (!match_.awaits_human()) {
        computer_.add_controls(row);
    } else if (!human_.is_waiting()) {
        human_.add_controls(row, requests_.attack_limits);
        add_cards_button(row);
    }

    ui::Widgets widgets = row.widgets();
    if (!shows_panel()) {
        // Out of sight and out of the mouse's reach, but their keys still work.
        for (ui::Widget& widget : widgets) {
            std::visit([](auto& w) { w.box.y += acorn::screen_size.height; }, widget);
        }
        widgets.emplace_back(ui::Button{{272, 243, 48, 13}, "Panel", [this] { toggle_panel(); }});
    }
    for (ui::Widget& arrow : input_.scroll_buttons()) {
        widgets.push_back(std::move(arrow));
    }
    widgets.insert(widgets.end(), requests_.extras.begin(), requests_.extras.end());
    controls_.show(std::move(widgets));
}

void GameScreen::add_cards_button(panel::Row& row) const {
    const Game& now = game();
    if (!now.may_trade() || now.rules().cards == CardScheme::none || human_.is_asking_how_many()) {
        return;
    }
    if (const auto set = now.best_set(now.player())) {
        row.right_button(fmt::format("Trade +{}", now.value_of(*set)), Key::typing('t'),
                         requests_.cards);
    } else {
        row.right_button(fmt::format("Cards {}", now.hand(now.player()).size()), Key::typing('c'),
                         requests_.cards);
    }
}

std::optional<int> GameScreen::frames_to_next_step() const {
    if (replay_ || match_.is_over() || match_.awaits_human()) {
        return std::nullopt;
    }
    return computer_.frames_to_next_step();
}

void GameScreen::toggle_panel() {
    layout_ = shows_panel() ? panel::Layout::hidden : panel::layout_for(*map_);
    view_.set_area(panel::area_above(layout_));
}

void GameScreen::toggle_replay() {
    if (replay_) {
        replay_.reset();
    } else {
        replay_.emplace(*map_, match_, view_);
    }
}

panel::Subject GameScreen::subject() const {
    if (replay_) {
        return {
            game(), "Replay: " + name_of_round(replay_->round()), replay_->player(), {}, layout_};
    }
    return {game(), name_of_round(game().round()), game().winner().value_or(game().player()),
            match_.is_over() ? panel::TurnNews{} : news_, layout_};
}

Scene GameScreen::scene() const {
    Scene scene;
    if (replay_) {
        scene = replay_->scene();
    } else if (const auto winner = match_.game().winner()) {
        scene.prompt = fmt::format("{} has won", view_.roster()[*winner].full_name);
    } else {
        scene = match_.awaits_human() ? human_.scene(input_.pointed()) : computer_.scene();
    }
    scene.marks.pointed = input_.pointed();
    if (awaits_human()) {
        scene.marks.lost = lost_;
    }
    if (connection_ != nullptr && connection_->is_lost()) {
        scene.prompt = "No connection. Trying again…";
    } else if (connection_ != nullptr && connection_->is_closed() && !replay_) {
        scene.prompt = "The server no longer has this game";
    } else if (!notice_.empty()) {
        scene.prompt = notice_;
    }
    return scene;
}

void GameScreen::draw(acorn::Painter& painter) const {
    const Scene shown = scene();
    view_.draw(painter, game(), shown.marks);
    if (shows_panel()) {
        panel::draw(painter, *map_, view_, subject(), shown, input_.pointer());
    }
    draw_form(painter, controls_);
}

} // namespace coverdisc::risk
