#pragma once

#include "acorn/dialogue.hpp"
#include "risk/game/statistics.hpp"
#include "risk/screens/board/roster.hpp"

#include <cstdint>
#include <vector>

namespace coverdisc::risk {

/// Graphs of a game so far, and how its dice have fallen.
class StatisticsDialogue final : public acorn::Dialogue {
public:
    explicit StatisticsDialogue(const Match& match);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    std::vector<PlayerStatistics> players_;
    Roster roster_;
    std::string seed_; ///< A game that is held elsewhere has none.
    int page_ = 0;
};

} // namespace coverdisc::risk
