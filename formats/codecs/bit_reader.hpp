#pragma once

#include "formats/base/bytes.hpp"

#include <cstddef>

namespace coverdisc::codecs {

/// Which end of each byte is read first. A number's bits come in the same order.
enum class BitOrder { low_first, high_first };

/// Past the end it reads zeros, so that a decoder may look ahead, and ask only once for each
/// symbol whether it has gone too far.
template <BitOrder order>
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    /// Up to 32 bits.
    std::uint32_t peek(int count) {
        if (held_ < count) {
            refill();
        }
        const std::uint64_t bits =
            order == BitOrder::low_first ? buffer_ : buffer_ >> (held_ - count);
        return static_cast<std::uint32_t>(bits & ((std::uint64_t{1} << count) - 1));
    }

    /// No more than were last peeked at.
    void drop(int count) {
        if constexpr (order == BitOrder::low_first) {
            buffer_ >>= count;
        }
        held_ -= count;
    }

    std::uint32_t read(int count) {
        const std::uint32_t bits = peek(count);
        drop(count);
        return bits;
    }

    std::size_t bits_read() const { return next_ * 8 - held_; }
    bool has_overrun() const { return bits_read() > bytes_.size() * 8; }

private:
    void refill() {
        for (; held_ <= 48; held_ += 8, ++next_) {
            const std::uint64_t byte = next_ < bytes_.size() ? bytes_[next_] : 0;
            buffer_ = order == BitOrder::low_first ? buffer_ | byte << held_ : buffer_ << 8 | byte;
        }
    }

    ByteView bytes_;
    std::size_t next_ = 0;
    std::uint64_t buffer_ = 0;
    int held_ = 0;
};

using LowBits = BitReader<BitOrder::low_first>;
using HighBits = BitReader<BitOrder::high_first>;

} // namespace coverdisc::codecs
