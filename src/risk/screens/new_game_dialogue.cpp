#include "risk/screens/new_game_dialogue.hpp"

#include "acorn/colours.hpp"
#include "risk/screens/liveries.hpp"
#include "risk/screens/panel.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr Rect under_title{0, panel::bounds.y + acorn::title_height + 1, panel::bounds.width,
                           panel::bounds.height - acorn::title_height - 1};

} // namespace

NewGameDialogue::NewGameDialogue(const Seats& seats, int territories, Requests requests)
    : Dialogue("Who plays? Click a seat to change it", under_title), seats_(seats),
      most_(std::min(most_players, territories)),
      count_(std::min(static_cast<int>(seats.size()), most_)), requests_(std::move(requests)) {
    seats_.resize(most_players, seats::normal);
}

Rect NewGameDialogue::badge(Player player) const {
    return panel::seat_box(player, count_);
}

void NewGameDialogue::change_seat(Player player) {
    const auto kind = std::ranges::find(seats::all, seats_[player]) - seats::all.begin();
    seats_[player] = seats::all[(kind + 1) % std::ssize(seats::all)];
}

ui::Widgets NewGameDialogue::widgets() {
    std::vector<std::string> counts;
    for (int count = fewest_players; count <= most_; ++count) {
        counts.push_back(std::to_string(count) + " players");
    }
    const Seats chosen{seats_.begin(), seats_.begin() + count_};
    panel::Row row;
    row.add(ui::Chooser{row.take(108), counts, count_ - fewest_players,
                        [this](int index) { count_ = index + fewest_players; }});
    row.right_button("Start", Key{KeyCode::enter},
                     [start = requests_.start, chosen] { start(chosen); });
    row.right_button("Saved games", Key::typing('s'), requests_.saved_games);
    row.right_button("Help", Key::typing('h'), requests_.help);
    for (Player player = 0; player < count_; ++player) {
        const Rect above = badge(player);
        row.add(ui::Button{{above.x, above.bottom() - 1, above.width, 13},
                           std::string{seats_[player].name},
                           [this, player] { change_seat(player); },
                           Key::typing(U'1' + player)});
    }
    return row.widgets();
}

void NewGameDialogue::paint(acorn::Painter& painter) const {
    for (Player player = 0; player < count_; ++player) {
        const Livery& livery = liveries[player];
        painter.box(badge(player), livery.colour);
        painter.text(badge(player), livery.name, acorn::colours::ink_on(livery.colour),
                     ui::Align::centre);
    }
}

} // namespace coverdisc::risk
