#include "formats/volumes/common/zisofs.hpp"

#include "formats/codecs/deflate.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/unpacking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc {
namespace {

Bytes unpack_zisofs(const Source& source, std::uint32_t size) {
    const Source packed{read_packed(source, {0, source.size()}, size)};
    const Fields header{packed, {0, 16}, "its zisofs header"};
    if (!header.has(0, "\x37\xE4\x53\x96\xC9\xDB\xD6\x07") || header.u32_le(8) != size ||
        header.u8(13) < 15 || header.u8(13) > 17) {
        refuse("its zisofs header is damaged");
    }
    const std::size_t block_size = std::size_t{1} << header.u8(13);
    const std::uint64_t blocks = (std::uint64_t{size} + block_size - 1) / block_size;
    // The start of each block, and then the end of the last.
    const Fields table{packed, {4 * header.u8(12), 4 * (blocks + 1)}, "its table of blocks"};
    Bytes bytes;
    for (std::size_t at = 0; bytes.size() < size; at += 4) {
        const std::size_t wanted = std::min<std::size_t>(block_size, size - bytes.size());
        const Extent block{table.u32_le(at),
                           std::uint64_t{table.u32_le(at + 4)} - table.u32_le(at)};
        // A block of zeros takes no room.
        if (block.size == 0) {
            bytes.resize(bytes.size() + wanted);
            continue;
        }
        const codecs::Gunzipped result =
            codecs::inflate_zlib(packed.slice(block, "a block").read(), block_size);
        if (!result.fault.empty() || result.bytes.size() != wanted) {
            refuse(fmt::format("its data is damaged, in zisofs block {}", at / 4));
        }
        bytes.insert(bytes.end(), result.bytes.begin(), result.bytes.end());
    }
    return bytes;
}

} // namespace

Fork zisofs_fork(const Fork& packed, std::uint32_t size) {
    return {size, [open = packed.open, size] { return Source{unpack_zisofs(open(), size)}; }, true};
}

} // namespace coverdisc
