#include "formats/base/over_limit.hpp"

#include "formats/base/findings.hpp"

#include <fmt/core.h>

namespace coverdisc {

void refuse_over_limit(std::uint64_t count, std::uint64_t limit, std::string_view things,
                       const std::string& file) {
    if (count > limit) {
        throw InputError(file, "", fmt::format("it is over the limit of {} {}", limit, things));
    }
}

} // namespace coverdisc
