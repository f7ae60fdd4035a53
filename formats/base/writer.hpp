#pragma once

#include "formats/base/bytes.hpp"

#include <utility>

namespace coverdisc {

/// The other half of Reader.
class Writer {
public:
    void bytes(ByteView more) { bytes_.insert(bytes_.end(), more.begin(), more.end()); }
    void u8(std::uint8_t value) { bytes_.push_back(value); }

    void u32_le(std::uint32_t value) {
        for (const int shift : {0, 8, 16, 24}) {
            u8(static_cast<std::uint8_t>(value >> shift));
        }
    }

    void u32_be(std::uint32_t value) {
        for (const int shift : {24, 16, 8, 0}) {
            u8(static_cast<std::uint8_t>(value >> shift));
        }
    }

    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

} // namespace coverdisc
