#pragma once

#include "acorn/dialogue.hpp"
#include "risk/map/map.hpp"
#include "risk/rules/game.hpp"
#include "risk/screens/board/roster.hpp"

#include <string>

namespace coverdisc::risk {

/// Says what one player must do to win, and how far they have got.
class GoalDialogue final : public acorn::Dialogue {
public:
    /// With `has_company`, others can see the screen, so a mission is hidden until asked for.
    GoalDialogue(const Map& map, const Game& game, Player player, const Roster& roster,
                 bool has_company);

    ui::Widgets widgets() override;

private:
    GoalDialogue(const std::string& name, std::string goal, bool is_covered);

    std::string warning_;
    std::string goal_;
    bool is_covered_;
};

} // namespace coverdisc::risk
