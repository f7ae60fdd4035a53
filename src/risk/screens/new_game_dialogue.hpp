#pragma once

#include "acorn/dialogue.hpp"
#include "risk/players/seat.hpp"

#include <functional>

namespace coverdisc::risk {

/// Asks who is playing. It takes the panel's place, and leaves the map in view.
class NewGameDialogue final : public acorn::Dialogue {
public:
    struct Requests {
        std::function<void(Seats)> start;
        ui::Action saved_games;
        ui::Action help;
    };

    /// `seats` is how it starts out; `territories` limits how many can play.
    NewGameDialogue(const Seats& seats, int territories, Requests requests);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    Rect badge(Player player) const;
    void change_seat(Player player);

    Seats seats_; ///< All six, so that a choice survives while its place is hidden.
    int most_;
    int count_;
    Requests requests_;
};

} // namespace coverdisc::risk
