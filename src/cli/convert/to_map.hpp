#pragma once

#include "cli/command.hpp"
#include "cli/convert/convert.hpp"
#include "formats/volumes/place.hpp"
#include "risk/making/from_picture.hpp"

namespace coverdisc::cli {

/// The options that only `--as risk-map` takes.
Options map_options(risk::making::Conversion& conversion);

/// From a picture or another game's map.
void convert_to_map(const Place& input, const ConvertOptions& options,
                    const risk::making::Conversion& conversion);

} // namespace coverdisc::cli
