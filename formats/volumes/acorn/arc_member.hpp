// The ways of packing a member that Spark and ArcFS both have from ARC.
#pragma once

#include "formats/base/findings.hpp"
#include "formats/volumes/entry.hpp"

#include <optional>
#include <string>

namespace coverdisc {

struct ArcMember {
    enum Method : unsigned {
        stored_without_size = 1,
        stored,
        packed,
        squeezed,
        crunched = 8,
        squashed,
        compressed = 127,
    };

    unsigned method = stored;
    Extent extent;
    std::uint32_t size = 0;
    std::optional<std::uint32_t> crc;
    /// The widest LZW code. Without this, it is the first byte of the data.
    std::optional<int> widest;

    Fork fork(const Source& archive, const std::string& password) const;
};

/// Nothing marks a member as protected, so without its password it only seems to be damaged.
bool may_need_password(const Finding& fault);

} // namespace coverdisc
