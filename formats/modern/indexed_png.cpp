#include "formats/modern/indexed_png.hpp"

#include <png.h>

#include <stdexcept>
#include <string>

namespace coverdisc {

static_assert(sizeof(Rgb) == 3, "libpng reads the palette in place");

Bytes write_indexed_png(const IndexedImage& image) {
    // libpng's bound on the size is larger than the picture, so this guesses. Given too little
    // room, libpng says how much it needs.
    png_alloc_size_t size = image.pixels.cells().size() / 16 + 4096;
    for (Bytes png(size);; png.resize(size)) {
        png_image header{};
        header.version = PNG_IMAGE_VERSION;
        header.width = static_cast<png_uint_32>(image.pixels.width());
        header.height = static_cast<png_uint_32>(image.pixels.height());
        header.format = PNG_FORMAT_RGB_COLORMAP;
        header.colormap_entries = static_cast<png_uint_32>(image.palette.size());
        if (png_image_write_to_memory(&header, png.data(), &size, 0, image.pixels.cells().data(), 0,
                                      image.palette.data()) != 0) {
            png.resize(size);
            return png;
        }
        if (size <= png.size()) {
            throw std::runtime_error(std::string{"cannot make a PNG: "} + header.message);
        }
    }
}

} // namespace coverdisc
