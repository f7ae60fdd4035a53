#pragma once

#include "formats/plain_text.hpp"
#include "formats/volumes/access.hpp"

#include <optional>
#include <string>

namespace coverdisc::cli {

struct ConvertOptions {
    std::string input;
    std::string output;
    bool force = false;
    std::string sprite;
    std::optional<TextKind> from;
    Access access;
};

/// `--as risk-map`, from a picture or another game's map.
void convert_to_map(const ConvertOptions& options);

} // namespace coverdisc::cli
