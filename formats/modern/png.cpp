#include "formats/modern/png.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/writer.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/codecs/deflate.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csetjmp>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace coverdisc {
namespace {

static_assert(sizeof(Rgba) == 4, "libpng reads and writes an Image's cells in place");

constexpr std::uint64_t most_pixels = 8192 * 8192ULL;

/// libpng's simple interface would correct for gamma, so this uses the full one.
class PngReader {
public:
    PngReader(ByteView bytes, std::string file) : rest_(bytes), file_(std::move(file)) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc{};
        }
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Size read_size() {
        call("header", [&] { png_read_info(png_, info_); });
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_))};
    }

    void read_pixels(Image& image) {
        std::vector<png_bytep> rows(image.height());
        for (int y = 0; y < image.height(); ++y) {
            rows[y] = reinterpret_cast<png_bytep>(&image[{0, y}]);
        }
        call("image data", [&] {
            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            png_read_image(png_, rows.data());
        });
    }

private:
    /// libpng leaves by longjmp after an error, so `work` may hold nothing that has a destructor.
    void call(const char* part, auto work) {
        if (setjmp(png_jmpbuf(png_)) != 0) { // NOLINT(*-err52-cpp,*-avoid-setjmp-longjmp)
            throw InputError(file_, part, error_);
        }
        work();
    }

    static void on_read(png_structp png, png_bytep into, std::size_t count) {
        ByteView& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) {
            png_error(png, "the picture is cut short");
        }
        std::ranges::copy(rest.first(count), into);
        rest = rest.subspan(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    ByteView rest_;
    std::string file_;
    std::string error_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    png_infop info_ = png_create_info_struct(png_);
};

struct PaletteImage {
    Bytes rows; ///< Each starts with a 0, which says that it is not filtered.
    std::vector<Rgba> palette;
};

/// Nothing if it has more than 256 colours.
std::optional<PaletteImage> with_palette(const Image& image) {
    constexpr std::size_t most_colours = 256;
    const auto code_of = [](Rgba colour) { return std::bit_cast<std::uint32_t>(colour); };
    // Open addressing. A slot holds one more than a colour's place in the palette.
    std::array<std::uint16_t, 1024> slots{};
    std::vector<Rgba> palette;
    Bytes rows(image.cells().size() + image.height());
    std::uint8_t* pixel = rows.data();
    std::uint32_t last = ~code_of(image.cells().front());
    std::uint8_t index = 0;
    for (int y = 0; y < image.height(); ++y) {
        ++pixel;
        for (const Rgba colour : std::span(&image[{0, y}], image.width())) {
            if (std::exchange(last, code_of(colour)) != code_of(colour)) {
                std::size_t slot = last * 0x9E37'79B1U >> 22;
                while (slots[slot] != 0 && code_of(palette[slots[slot] - 1]) != last) {
                    slot = (slot + 1) % slots.size();
                }
                if (slots[slot] == 0) {
                    palette.push_back(colour);
                    slots[slot] = static_cast<std::uint16_t>(palette.size());
                }
                if (palette.size() > most_colours) {
                    return std::nullopt;
                }
                index = static_cast<std::uint8_t>(slots[slot] - 1);
            }
            *pixel++ = index;
        }
    }
    return PaletteImage{std::move(rows), std::move(palette)};
}

Bytes encode_png(const Image& image, png_uint_32 flags) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.width());
    header.height = static_cast<png_uint_32>(image.height());
    header.format = PNG_FORMAT_RGBA;
    header.flags = flags;

    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    Bytes png(length);
    if (png_image_write_to_memory(&header, png.data(), &length, 0, image.cells().data(), 0,
                                  nullptr) == 0) {
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", header.message));
    }
    png.resize(length);
    png.shrink_to_fit();
    return png;
}

void write_chunk(Writer& out, std::string_view type, ByteView data) {
    out.u32_be(static_cast<std::uint32_t>(data.size()));
    out.bytes(bytes_of(type));
    out.bytes(data);
    out.u32_be(codecs::crc_32(data, codecs::crc_32(bytes_of(type))));
}

} // namespace

Bytes write_png(const Image& image) {
    return encode_png(image, 0);
}

Bytes write_png_quickly(const Image& image) {
    const auto indexed = image.cells().empty() ? std::nullopt : with_palette(image);
    if (!indexed) {
        return encode_png(image, PNG_IMAGE_FLAG_FAST);
    }
    // libpng can pack only with zlib, which takes several times as long.
    Writer header;
    header.u32_be(image.width());
    header.u32_be(image.height());
    header.bytes(Bytes{8, PNG_COLOR_TYPE_PALETTE, 0, 0, 0});
    Bytes colours;
    Bytes alphas;
    for (const Rgba colour : indexed->palette) {
        colours.insert(colours.end(), {colour.red, colour.green, colour.blue});
        alphas.push_back(colour.alpha);
    }
    Writer out;
    out.bytes(bytes_of("\x89PNG\r\n\x1A\n"));
    write_chunk(out, "IHDR", header.take());
    write_chunk(out, "PLTE", colours);
    write_chunk(out, "tRNS", alphas);
    write_chunk(out, "IDAT", codecs::deflate_zlib_quickly(indexed->rows));
    write_chunk(out, "IEND", {});
    return out.take();
}

Bytes write_png(const Image& image, Size dots_per_inch) {
    // libpng's simple interface cannot write the chunk, so it is put in after the header's.
    constexpr std::size_t header_end = 33;
    constexpr std::uint8_t in_metres = 1;
    Writer density;
    for (const int dots : {dots_per_inch.width, dots_per_inch.height}) {
        // Rounded so that 45, 90 and 180 keep their ratios exactly.
        density.u32_be((dots * 1772 + 22) / 45);
    }
    density.u8(in_metres);

    const Bytes plain = write_png(image);
    Writer out;
    out.bytes(ByteView{plain}.first(header_end));
    write_chunk(out, "pHYs", density.take());
    out.bytes(ByteView{plain}.subspan(header_end));
    return out.take();
}

Image read_png(ByteView bytes, const std::string& file) {
    PngReader reader{bytes, file};
    const Size size = reader.read_size();
    const std::uint64_t pixels = static_cast<std::uint64_t>(size.width) * size.height;
    if (pixels > most_pixels) {
        throw InputError(file, "header",
                         fmt::format("{} by {} is over the limit of {} pixels", size.width,
                                     size.height, most_pixels));
    }
    if (pixels > std::uint64_t{bytes.size()} * 8 * codecs::best_deflate_ratio) {
        throw InputError(
            file, "header",
            fmt::format("it is too short to hold {} by {} pixels", size.width, size.height));
    }
    Image image{size};
    reader.read_pixels(image);
    return image;
}

} // namespace coverdisc
