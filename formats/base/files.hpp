#pragma once

#include "formats/base/bytes.hpp"

#include <string>
#include <vector>

namespace coverdisc {

struct NamedBytes {
    std::string name;
    Bytes bytes;
};

using Files = std::vector<NamedBytes>;

} // namespace coverdisc
