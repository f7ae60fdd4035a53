// What a player likes, kept from run to run. The format is in docs/formats.md.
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

std::string write_preferences(const Preferences& preferences);

/// Throws InputError if the file is damaged, or is from a newer version.
Preferences read_preferences(const StoredFile& file);

} // namespace coverdisc::risk
