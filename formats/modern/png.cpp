#include "formats/modern/png.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/writer.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/codecs/deflate.hpp"

#include <fmt/core.h>
#include <png.h>

#include <memory>
#include <stdexcept>

namespace coverdisc {
namespace {

static_assert(sizeof(Rgba) == 4, "libpng reads and writes an Image's cells in place");

constexpr std::uint64_t most_pixels = 8192 * 8192ULL;

png_image blank_header() {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    return header;
}

} // namespace

Bytes write_png(const Image& image) {
    png_image header = blank_header();
    header.width = static_cast<png_uint_32>(image.width());
    header.height = static_cast<png_uint_32>(image.height());
    header.format = PNG_FORMAT_RGBA;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    Bytes png(size);
    if (png_image_write_to_memory(&header, png.data(), &size, 0, image.cells().data(), 0,
                                  nullptr) == 0) {
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", header.message));
    }
    png.resize(size);
    return png;
}

Bytes write_png(const Image& image, Size dots_per_inch) {
    // libpng's simple interface cannot write the chunk, so it is put in after the header's.
    constexpr std::size_t header_end = 33;
    constexpr std::uint8_t in_metres = 1;
    Writer body;
    body.bytes(to_bytes("pHYs"));
    for (const int dots : {dots_per_inch.width, dots_per_inch.height}) {
        // Rounded so that 45, 90 and 180 keep their ratios exactly.
        body.u32_be((dots * 1772 + 22) / 45);
    }
    body.u8(in_metres);
    const Bytes chunk = body.take();

    const Bytes plain = write_png(image);
    Writer out;
    out.bytes(ByteView{plain}.first(header_end));
    out.u32_be(static_cast<std::uint32_t>(chunk.size() - 4));
    out.bytes(chunk);
    out.u32_be(codecs::crc_32(chunk));
    out.bytes(ByteView{plain}.subspan(header_end));
    return out.take();
}

Image read_png(ByteView bytes, const std::string& file) {
    png_image header = blank_header();
    const std::unique_ptr<png_image, decltype(&png_image_free)> release{&header, png_image_free};
    if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0) {
        throw InputError(file, "header", header.message);
    }
    if (std::uint64_t{header.width} * header.height > most_pixels) {
        throw InputError(file, "header",
                         fmt::format("{} by {} is over the limit of {} pixels", header.width,
                                     header.height, most_pixels));
    }
    if (std::uint64_t{header.width} * header.height >
        bytes.size() * 8 * codecs::best_deflate_ratio) {
        throw InputError(
            file, "header",
            fmt::format("it is too short to hold {} by {} pixels", header.width, header.height));
    }
    header.format = PNG_FORMAT_RGBA;
    Image image{{static_cast<int>(header.width), static_cast<int>(header.height)}};
    if (png_image_finish_read(&header, nullptr, image.cells().data(), 0, nullptr) == 0) {
        throw InputError(file, "image data", header.message);
    }
    return image;
}

} // namespace coverdisc
