// RISC OS's own compressor. Its one file has no name and no checksum.

#include "formats/codecs/codecs.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/unpacking.hpp"

#include <utility>

namespace coverdisc {
namespace {

constexpr std::size_t squash_header_size = 23;

bool is_squash(const Source& source) {
    return source.has(0, "SQSH") && source.has(20, "\x1F\x9D");
}

Contents open_squash(const Opening& opening) {
    const Fields header{opening.source, {0, squash_header_size}, "the header"};
    const std::uint32_t size = header.u32_le(4);
    Entry file = Entry::file(opening.file.name);
    file.set_stamp({header.u32_le(8), header.u32_le(12)});
    file.data = {size, [source = opening.source, size, widest = header.u8(22) & 0x1F] {
                     const Extent packed{squash_header_size, source.size() - squash_header_size};
                     Bytes bytes = codecs::expand_lzw(read_packed(source, packed, size), size,
                                                      static_cast<int>(widest));
                     require_size(bytes, size, "data");
                     return Source{std::move(bytes)};
                 }};
    return {"a Squash file", {file}};
}

} // namespace

const Format formats::squash{"squash", Role::wrapper, is_squash, open_squash};

} // namespace coverdisc
