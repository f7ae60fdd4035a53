#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coverdisc {

/// Throws InputError, naming the limit, if `file` has too many `things`, such as "bytes".
void refuse_over_limit(std::uint64_t count, std::uint64_t limit, std::string_view things,
                       const std::string& file);

} // namespace coverdisc
