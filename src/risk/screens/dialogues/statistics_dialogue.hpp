#pragma once

#include "acorn/dialogue.hpp"
#include "risk/game/statistics.hpp"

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
    std::uint64_t seed_;
    int page_ = 0;
};

} // namespace coverdisc::risk
