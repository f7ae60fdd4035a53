#pragma once

#include "acorn/dialogue.hpp"
#include "risk/map/map.hpp"
#include "risk/rules/game.hpp"

#include <functional>

namespace coverdisc::risk {

/// Shows a player's cards and what each set is worth, and trades one if the rules allow.
class CardsDialogue final : public acorn::Dialogue {
public:
    CardsDialogue(const Map& map, const Game& game, Player player, const std::string& name,
                  std::function<void(CardSet)> trade);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    Rect set_row(std::size_t index) const;
    void draw_territories(acorn::Painter& painter) const;

    const Map* map_;
    Game game_;
    Player player_;
    std::function<void(CardSet)> trade_;
};

/// Shows a card that has just been won, to a player who shares the screen.
class CardWonDialogue final : public acorn::Dialogue {
public:
    CardWonDialogue(const Map& map, DrawnCard card, const std::string& name);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    Card card_;
    std::string words_;
};

} // namespace coverdisc::risk
