#pragma once

#include "advent/workshop/editing.hpp"
#include "advent/workshop/edits.hpp"
#include "mac/dialogue.hpp"

namespace coverdisc::advent::workshop {

/// For the way from the chosen square: whether it is there, one-way, or locked.
class WayDialogue final : public mac::Dialogue {
public:
    WayDialogue(Editing& editing, Direction direction);

    ui::Widgets widgets() override;

private:
    Editing* editing_;
    Direction direction_;
    Way way_;
    bool is_locked_;
    std::string key_;
};

/// What treasure is counted in, and the player's hit points.
class PlayerDialogue final : public mac::Dialogue {
public:
    explicit PlayerDialogue(Editing& editing);

    ui::Widgets widgets() override;

private:
    Editing* editing_;
    std::string denomination_;
    std::string hit_points_;
};

} // namespace coverdisc::advent::workshop
