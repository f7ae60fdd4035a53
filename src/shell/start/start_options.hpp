#pragma once

#include "formats/base/encoding.hpp"
#include "risk/map/placement.hpp"
#include "risk/players/seat.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/fonts.hpp"

#include <cstdint>
#include <optional>

namespace coverdisc::shell {

/// What the command line or the launcher says about a program that is to be started.
struct StartOptions {
    std::uint64_t seed = 0;
    bool autosave = true;
    MachineFonts fonts;
    bool is_mapmaker_on_mac = true;
    /// For reading an adventure again, and for finding where exports may go. It must outlive the
    /// program.
    const FileSystem* files = nullptr;

    /// Of an adventure that does not declare one.
    std::optional<Encoding> from;

    /// With these, a game of !Risk starts at once. They are the only bots that a save may start.
    risk::Seats seats;
    risk::Rules rules;
    bool draws_for_first = false;
    std::optional<risk::Placement> placement;
};

} // namespace coverdisc::shell
