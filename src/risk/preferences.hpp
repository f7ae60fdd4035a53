// What a player likes, kept from run to run. The format is in docs/saves.md.
#pragma once

#include "core/event.hpp"

#include <string>

namespace coverdisc::risk {

/// How fast the computers' turns are shown.
enum class Pace { slow, normal, fast };

struct Preferences {
    Pace pace = Pace::normal;
    bool patterns = false;
    bool sound = true;

    bool operator==(const Preferences&) const = default;
};

/// The usual ones for any that the file leaves out. Throws InputError if it is damaged, or is from
/// a newer version.
Preferences read_preferences(const StoredFile& file);

/// The text of `file`, with `preferences` in it and all else kept. Throws as reading does.
std::string write_preferences(const Preferences& preferences, const StoredFile& file = {});

} // namespace coverdisc::risk
