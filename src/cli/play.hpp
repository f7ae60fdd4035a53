#pragma once

#include "cli/game_options.hpp"
#include "cli/stage.hpp"
#include "formats/volumes/access.hpp"
#include "formats/volumes/volume.hpp"
#include "risk/map/placement.hpp"

#include <optional>
#include <string>

namespace coverdisc::cli {

struct PlayOptions {
    std::string path = "world";
    Access access;
    HostOptions host;
    GameOptions game;
    bool resume = false;
    bool terminal = false;
    std::optional<risk::Placement> placement;
};

void play_risk(const Volume& folder, const PlayOptions& options);
void play_adventure(const Volume& folder, const PlayOptions& options);

} // namespace coverdisc::cli
