// What `check` says about each kind of thing.
#pragma once

#include "advent/world/adventure.hpp"
#include "formats/findings.hpp"
#include "risk/map/map.hpp"

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace coverdisc::cli {

using Json = nlohmann::ordered_json;

struct Description {
    Findings findings;
    Json fields = Json::object();   ///< For programs.
    std::vector<std::string> lines; ///< For people.
};

Description describe(const risk::Map& map);
Description describe(const advent::Adventure& adventure);

} // namespace coverdisc::cli
