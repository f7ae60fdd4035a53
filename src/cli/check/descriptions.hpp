// What `check` says about each kind of thing.
#pragma once

#include "advent/world/adventure.hpp"
#include "formats/base/findings.hpp"
#include "formats/modern/json_output.hpp"
#include "formats/volumes/walk.hpp"
#include "risk/map/map.hpp"
#include "shell/open/document.hpp"

#include <string>
#include <vector>

namespace coverdisc::cli {

struct Description {
    Findings findings;
    JsonObject fields;              ///< For programs.
    std::vector<std::string> lines; ///< For people.
    Coverage coverage;
};

Description describe(const risk::Map& map);
Description describe(const advent::Adventure& adventure);
Description describe(const shell::Document& document);
/// Verifies every member, and reports those that fail.
Description describe(const Container& container, const std::string& path, Layers layers,
                     const Access& access);

/// For one file in a container, or the files of one folder there, which have just been read.
Coverage coverage_of(const Entries& entries);

} // namespace coverdisc::cli
