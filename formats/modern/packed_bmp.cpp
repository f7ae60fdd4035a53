#include "formats/modern/packed_bmp.hpp"

#include "formats/base/reader.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace coverdisc {
namespace {

constexpr std::size_t bmp_file_header_size = 14;
constexpr std::size_t bmp_compression_offset = 30;
constexpr std::uint32_t bi_rle8 = 1;
constexpr std::uint32_t bi_rle4 = 2;

using BmpPalette = std::array<Rgba, 256>;

Size read_bmp_size(Reader& in) {
    constexpr std::uint64_t longest_side = 8192;
    // Two bytes hold 255 pixels at most, but a blank part of the picture may be skipped altogether.
    const std::uint64_t room = 2048 * 2048ULL + 128 * std::uint64_t{in.size()};
    const std::size_t start = in.offset();
    const std::uint64_t width = in.u32_le("the header");
    const std::uint64_t height = in.u32_le("the header");
    if (std::min(width, height) == 0 || std::max(width, height) > longest_side ||
        width * height > room) {
        in.fail_at(start, fmt::format("it cannot hold {} by {} pixels", width, height));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

/// The palette fills the space up to the pixels, at `end`.
BmpPalette read_bmp_palette(Reader& in, std::size_t end) {
    BmpPalette palette;
    palette.fill(Rgba::from({}));
    for (std::size_t i = 0; i < palette.size() && in.offset() + 4 <= end; ++i) {
        const ByteView entry = in.bytes(4, "the palette");
        palette[i] = Rgba::from({entry[2], entry[1], entry[0]});
    }
    return palette;
}

/// Rows run from the bottom up. Some writers pad them, so what is beyond the edge is dropped.
void unpack_bmp_runs(Reader& in, int pixels_per_byte, const BmpPalette& palette, Image& image) {
    enum Escape { end_of_row, end_of_picture, skip };
    Point at{0, image.height() - 1};
    const auto move_right = [&](int count) { at.x = std::min(at.x + count, image.width()); };
    const auto put = [&](std::uint8_t byte, int nth) {
        const int nibble = nth % 2 == 0 ? byte >> 4 : byte & 15;
        if (at.x < image.width()) {
            image[at] = palette[pixels_per_byte == 1 ? byte : nibble];
        }
        move_right(1);
    };
    while (at.y > 0 || (at.y == 0 && at.x < image.width())) {
        const int count = in.u8("the last row");
        const std::uint8_t value = in.u8("a run");
        if (count > 0) {
            for (int i = 0; i < count; ++i) {
                put(value, i);
            }
        } else if (value == end_of_row) {
            at = {0, at.y - 1};
        } else if (value == end_of_picture) {
            return;
        } else if (value == skip) {
            move_right(in.u8("a skip"));
            at.y -= in.u8("a skip");
        } else {
            // So many pixels follow as they are, padded to an even number of bytes.
            const int size = (value + pixels_per_byte - 1) / pixels_per_byte;
            const ByteView pixels = in.bytes(size + size % 2, "a run");
            for (int i = 0; i < value; ++i) {
                put(pixels[i / pixels_per_byte], i);
            }
        }
    }
}

} // namespace

bool is_packed_bmp(ByteView bytes) {
    // The first OS/2 header is shorter, and has no such field.
    constexpr std::uint8_t least_header_size = 40;
    if (!text::view_of(bytes).starts_with("BM") || bytes.size() < bmp_compression_offset + 4 ||
        bytes[bmp_file_header_size] < least_header_size) {
        return false;
    }
    const std::uint32_t compression = Reader{bytes.subspan(bmp_compression_offset), ""}.u32_le("");
    return compression == bi_rle8 || compression == bi_rle4;
}

Image read_packed_bmp(ByteView bytes, const std::string& file) {
    Reader in{bytes, file};
    in.seek(bmp_file_header_size - 4, "the header");
    const std::size_t pixels_offset = in.u32_le("the header");
    const std::size_t header_size = in.u32_le("the header");
    const Size size = read_bmp_size(in);
    in.seek(bmp_compression_offset, "the header");
    const int pixels_per_byte = in.u32_le("the header") == bi_rle4 ? 2 : 1;
    in.seek(bmp_file_header_size + header_size, "the palette");
    const BmpPalette palette = read_bmp_palette(in, pixels_offset);
    in.seek(pixels_offset, "the first row");
    Image image{size, palette.front()};
    unpack_bmp_runs(in, pixels_per_byte, palette, image);
    return image;
}

} // namespace coverdisc
