#pragma once

#include "advent/world/adventure.hpp"
#include "support/files.hpp"

#include <optional>
#include <string>

namespace coverdisc::test {

/// The text of an adventure's files, for a test to change before loading it. As it comes, it is a
/// hall with a friendly cat, a den to the east with a wolf and a ring, and a loft over the hall.
struct AdventureDraft {
    std::optional<std::string> rooms = "Groats\r"
                                       "001,001,001\rHall.\r/\rNNYNYN\r*c\r$0\r"
                                       "002,001,001\rDen.\r/\rNNNYNN\r*w\r$r\r"
                                       "001,001,002\rLoft.\r/\rNNNNNY\r*0\r$r\r";
    std::optional<std::string> introduction = "Welcome.\r/0200\r";
    std::optional<std::string> monsters = "c,0010\"A cat.\"0030g\rw,0020\"A wolf.\"0060b\r";
    std::optional<std::string> treasures = "r\"A ring.\"0025\r";
    std::optional<std::string> objects;
    std::optional<std::string> extras;

    void write(const fs::path& folder) const;
    advent::Adventure load() const;
};

} // namespace coverdisc::test
