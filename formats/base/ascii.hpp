#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace coverdisc::text {

/// How many bytes come before the first that is not ASCII. Every encoding but UTF-16 agrees on
/// those, and most text is long runs of them, so they are passed over eight at a time.
inline std::size_t ascii_length(std::string_view bytes) {
    std::size_t length = 0;
    for (std::uint64_t eight = 0; length + sizeof eight <= bytes.size(); length += sizeof eight) {
        std::memcpy(&eight, bytes.data() + length, sizeof eight);
        if ((eight & 0x8080'8080'8080'8080) != 0) {
            break;
        }
    }
    while (length < bytes.size() && (bytes[length] & 0x80) == 0) {
        ++length;
    }
    return length;
}

inline bool is_ascii(std::string_view bytes) {
    return ascii_length(bytes) == bytes.size();
}

} // namespace coverdisc::text
