#pragma once

#include "acorn/dialogue.hpp"
#include "risk/rules/game.hpp"

#include <functional>

namespace coverdisc::risk {

/// Shows a player's cards and what each set is worth, and trades one if the rules allow.
class CardsDialogue final : public acorn::Dialogue {
public:
    CardsDialogue(const Game& game, Player player, std::function<void(CardSet)> trade);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    Rect set_row(std::size_t index) const;

    Game game_;
    Player player_;
    std::function<void(CardSet)> trade_;
};

} // namespace coverdisc::risk
