#pragma once

#include "formats/volumes/access.hpp"

#include <string>

namespace coverdisc::cli {

struct ConvertOptions {
    std::string input;
    std::string output;
    std::string form; ///< What `--as` names, if anything.
    bool force = false;
    Access access;
};

/// `--as risk-map`, from a picture or another game's map.
void convert_to_map(const ConvertOptions& options);

} // namespace coverdisc::cli
