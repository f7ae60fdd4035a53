#pragma once

#include "cli/command.hpp"
#include "formats/base/encoding.hpp"

#include <optional>

namespace coverdisc::cli {

/// `--from`, for any command that reads text.
Option encoding_option(std::optional<Encoding>& from);

} // namespace coverdisc::cli
