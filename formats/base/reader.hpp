#pragma once

#include "formats/base/bytes.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace coverdisc {

/// The bounds-checked cursor through which every binary parser reads. Each call is told `what`
/// it reads, so that running short throws an InputError that can say so.
class Reader {
public:
    Reader(ByteView bytes, std::string file);

    std::size_t offset() const { return offset_; }
    std::size_t size() const { return bytes_.size(); }
    std::size_t remaining() const { return size() - offset_; }

    void seek(std::size_t offset, std::string_view what);
    ByteView bytes(std::size_t count, std::string_view what);
    std::uint8_t u8(std::string_view what);
    std::uint16_t u16_be(std::string_view what);
    std::uint32_t u32_le(std::string_view what);
    std::uint32_t u32_be(std::string_view what);

    [[noreturn]] void fail_at(std::size_t offset, std::string message) const;

private:
    ByteView bytes_;
    std::string file_;
    std::size_t offset_ = 0;
};

} // namespace coverdisc
