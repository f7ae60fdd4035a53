#include "cli/command.hpp"
#include "cli/convert.hpp"

namespace coverdisc::cli {

void convert_to_map(const ConvertOptions& options) {
    throw UsageError(options.input + " cannot be made into a map yet");
}

} // namespace coverdisc::cli
