#pragma once

#include "advent/world/adventure.hpp"

namespace coverdisc::advent {

/// As the folder spells them, for messages. Empty for a file that is missing or unreadable.
struct FileNames {
    std::string rooms;
    std::string introduction;
    std::string monsters;
    std::string treasures;
    std::string objects;
};

/// Fills in all the rest of an adventure from its `files`, and notes what does not fit.
void link(Adventure& adventure, const FileNames& names);

} // namespace coverdisc::advent
