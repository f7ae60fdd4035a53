#pragma once

#include "formats/base/bytes.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace coverdisc::codecs {

/// What a decoder has written. It grows as it is filled, since the size that a file states may be
/// a lie.
class Output {
public:
    Output(std::size_t wanted, ByteView packed)
        : bytes_(std::min(wanted, packed.size() * 4)), wanted_(wanted) {}

    std::size_t size() const { return size_; }
    bool is_full() const { return size_ >= wanted_; }
    std::uint8_t back() const { return bytes_[size_ - 1]; }

    /// Adds `count` bytes, for the caller to fill in.
    std::uint8_t* extend(std::size_t count) {
        size_ += count;
        if (size_ > bytes_.size()) {
            bytes_.resize(std::max(size_, std::min(wanted_, bytes_.size() * 2)));
        }
        return bytes_.data() + size_ - count;
    }

    void put(unsigned byte) { *extend(1) = static_cast<std::uint8_t>(byte); }
    void fill(std::uint8_t byte, std::size_t count) { std::fill_n(extend(count), count, byte); }

    /// Repeats what was written `distance` bytes ago. Before the start there are zeros.
    void copy(std::size_t distance, std::size_t count) {
        const std::size_t zeros = distance > size_ ? std::min(count, distance - size_) : 0;
        fill(0, zeros);
        std::uint8_t* to = extend(count - zeros);
        for (const std::uint8_t* const end = to + (count - zeros); to != end; ++to) {
            *to = *(to - distance);
        }
    }

    Bytes take() {
        bytes_.resize(std::min(size_, wanted_));
        return std::move(bytes_);
    }

private:
    Bytes bytes_;
    std::size_t size_ = 0;
    std::size_t wanted_;
};

} // namespace coverdisc::codecs
