#pragma once

#include "formats/base/encoding.hpp"
#include "formats/volumes/access.hpp"

#include <optional>
#include <string>

namespace coverdisc::cli {

struct ConvertOptions {
    std::string input;
    std::string output;
    bool force = false;
    std::string sprite;
    std::optional<Encoding> from;
    Access access;
};

} // namespace coverdisc::cli
