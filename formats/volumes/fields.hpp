#pragma once

#include "formats/volumes/source.hpp"

#include <cstddef>

namespace coverdisc {

/// A header or a table, read into memory so that its fields can be picked out by offset. It is to
/// a fixed layout what Reader is to a stream: every access is checked.
class Fields {
public:
    Fields(const Source& source, Extent part, std::string_view what);

    std::size_t size() const { return view_.size(); }
    ByteView all() const { return view_; }
    /// Offsets in the result count from `at`.
    Fields part(std::size_t at, std::size_t count) const;
    Fields from(std::size_t at) const;

    ByteView bytes(std::size_t at, std::size_t count) const;
    bool has(std::size_t at, std::string_view signature) const;
    std::uint32_t u8(std::size_t at) const { return bytes(at, 1)[0]; }
    std::uint32_t u16_le(std::size_t at) const { return little_endian(at, 2); }
    std::uint32_t u24_le(std::size_t at) const { return little_endian(at, 3); }
    std::uint32_t u32_le(std::size_t at) const { return little_endian(at, 4); }
    std::uint64_t u64_le(std::size_t at) const;
    std::uint32_t u16_be(std::size_t at) const { return big_endian(at, 2); }
    std::uint32_t u32_be(std::size_t at) const { return big_endian(at, 4); }

    [[noreturn]] void fail_at(std::size_t at, std::string message) const;

private:
    struct Whole {
        Bytes bytes;
        std::uint64_t offset = 0;
        std::string file;
        std::string what;
    };

    std::uint32_t little_endian(std::size_t at, std::size_t count) const;
    std::uint32_t big_endian(std::size_t at, std::size_t count) const;

    std::shared_ptr<const Whole> whole_;
    ByteView view_;
};

} // namespace coverdisc
