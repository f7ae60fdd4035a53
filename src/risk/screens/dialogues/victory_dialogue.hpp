#pragma once

#include "acorn/dialogue.hpp"
#include "risk/rules/player.hpp"

#include <string>

namespace coverdisc::risk {

class VictoryDialogue final : public acorn::Dialogue {
public:
    VictoryDialogue(Player winner, std::string story, ui::Action replay, ui::Action new_game);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    Player winner_;
    std::string story_;
    ui::Action replay_;
    ui::Action new_game_;
};

} // namespace coverdisc::risk
