#pragma once

#include "formats/base/bytes.hpp"

#include <array>
#include <optional>
#include <string>

namespace coverdisc::mac {

/// What the Finder keeps about a file: type, creator, flags, and the place of its icon.
struct FinderInfo {
    std::array<std::uint8_t, 16> bytes{};

    /// `flags` and what follows them may be left out.
    static FinderInfo from(ByteView type_and_creator, ByteView flags = {});

    /// Four characters, such as "TEXT". Nothing if all are zero.
    std::optional<std::string> type() const;
    std::optional<std::string> creator() const;

    bool operator==(const FinderInfo&) const = default;
};

} // namespace coverdisc::mac
