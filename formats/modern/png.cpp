#include "formats/modern/png.hpp"

#include "formats/findings.hpp"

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
    header.format = PNG_FORMAT_RGBA;
    Image image{{static_cast<int>(header.width), static_cast<int>(header.height)}};
    if (png_image_finish_read(&header, nullptr, image.cells().data(), 0, nullptr) == 0) {
        throw InputError(file, "image data", header.message);
    }
    return image;
}

} // namespace coverdisc
