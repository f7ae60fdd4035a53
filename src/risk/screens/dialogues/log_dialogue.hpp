#pragma once

#include "acorn/dialogue.hpp"
#include "risk/game/match.hpp"
#include "risk/map/map.hpp"
#include "risk/screens/board/roster.hpp"

#include <string>
#include <vector>

namespace coverdisc::risk {

/// All that has happened in a game. It opens at the end.
class LogDialogue final : public acorn::Dialogue {
public:
    LogDialogue(const Map& map, const Match& match);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    struct Line {
        std::string text;
        Player player = nobody; ///< Nobody's line is the heading of a round.
    };

    void add(const std::string& text, Player player);
    Rect page() const;
    int last_top() const;
    /// The nearest heading above the top line, for -1, or below it, for 1.
    int next_heading(int direction) const;
    ui::Action scroll_to(int top);

    Roster roster_;
    std::vector<Line> lines_;
    int top_ = 0;
};

} // namespace coverdisc::risk
