#include "formats/base/reader.hpp"

#include "formats/base/findings.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {

Reader::Reader(ByteView bytes, std::string file) : bytes_(bytes), file_(std::move(file)) {}

void Reader::seek(std::size_t offset, std::string_view what) {
    if (offset > size()) {
        fail_at(offset_, fmt::format("{} should be at byte {}, but the file has only {} bytes",
                                     what, offset, size()));
    }
    offset_ = offset;
}

ByteView Reader::bytes(std::size_t count, std::string_view what) {
    if (count > remaining()) {
        fail_at(offset_, remaining() == 0 ? fmt::format("the file ends before {}", what)
                                          : fmt::format("the file ends in the middle of {}", what));
    }
    const ByteView taken = bytes_.subspan(offset_, count);
    offset_ += count;
    return taken;
}

std::uint8_t Reader::u8(std::string_view what) {
    return bytes(1, what)[0];
}

std::uint16_t Reader::u16_be(std::string_view what) {
    const ByteView b = bytes(2, what);
    return static_cast<std::uint16_t>(b[0] << 8 | b[1]);
}

std::uint32_t Reader::u32_le(std::string_view what) {
    const ByteView b = bytes(4, what);
    return std::uint32_t{b[3]} << 24 | std::uint32_t{b[2]} << 16 | std::uint32_t{b[1]} << 8 | b[0];
}

std::uint32_t Reader::u32_be(std::string_view what) {
    const ByteView b = bytes(4, what);
    return std::uint32_t{b[0]} << 24 | std::uint32_t{b[1]} << 16 | std::uint32_t{b[2]} << 8 | b[3];
}

void Reader::fail_at(std::size_t offset, std::string message) const {
    throw InputError(file_, fmt::format("byte {}", offset), std::move(message));
}

} // namespace coverdisc
