#include "formats/riscos/sprite.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/reader.hpp"
#include "formats/base/text.hpp"
#include "formats/base/writer.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/riscos/sprite_mode.hpp"
#include "formats/riscos/transfer_damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace coverdisc::riscos {
namespace {

constexpr std::size_t file_header_size = 12;
constexpr std::size_t sprite_header_size = 44;
constexpr std::size_t name_size = 12;
constexpr std::size_t palette_entry_size = 8;
/// Offsets in the file header count a word that exists in memory but is never saved.
constexpr std::size_t unsaved_word = 4;
constexpr std::uint64_t most_pixels = 4096 * 4096ULL;

/// How the pixels of an image or a mask are packed into rows of whole words.
struct Packing {
    Size size;
    std::size_t row_bytes = 0;
    std::size_t first_bit = 0;
    std::size_t bits = 0;

    static Packing without_wastage(Size size, std::size_t bits) {
        return {size, (static_cast<std::size_t>(size.width) * bits + 31) / 32 * 4, 0, bits};
    }
};

/// The leftmost pixel is in the lowest bits.
Grid<std::uint32_t> unpack(Reader& in, const Packing& packing, std::string_view what) {
    const ByteView data =
        in.bytes(packing.row_bytes * static_cast<std::size_t>(packing.size.height), what);
    Grid<std::uint32_t> values{packing.size};
    if (packing.bits == 8 && packing.first_bit % 8 == 0) {
        for (int y = 0; y < values.height(); ++y) {
            std::copy_n(&data[y * packing.row_bytes + packing.first_bit / 8], values.width(),
                        &values[{0, y}]);
        }
        return values;
    }
    for_each_point(values.bounds(), [&](Point p) {
        const std::size_t bit = static_cast<std::size_t>(p.y) * packing.row_bytes * 8 +
                                packing.first_bit + static_cast<std::size_t>(p.x) * packing.bits;
        std::uint64_t window = 0;
        for (std::size_t i = (bit + packing.bits + 7) / 8; i-- > bit / 8;) {
            window = window << 8 | data[i];
        }
        values[p] = static_cast<std::uint32_t>((window >> bit % 8) & ((1ULL << packing.bits) - 1));
    });
    return values;
}

Grid<std::uint8_t> read_mask(Reader& in, std::uint32_t mode, const Packing& image,
                             std::string_view what) {
    const bool is_alpha = mode >> 31 != 0;
    const Packing packing =
        is_mode_number(mode) ? image : Packing::without_wastage(image.size, is_alpha ? 8 : 1);
    const Grid<std::uint32_t> mask = unpack(in, packing, what);
    Grid<std::uint8_t> alpha{image.size};
    std::ranges::transform(mask.cells(), alpha.cells().begin(), [&](std::uint32_t value) {
        return static_cast<std::uint8_t>(is_alpha || value == 0 ? value : 255);
    });
    return alpha;
}

std::vector<Rgb> read_palette(Reader& in, std::size_t entries, std::string_view what) {
    std::vector<Rgb> palette;
    while (palette.size() < entries) {
        // Flags, red, green and blue; then the same for a flashing colour's other phase.
        const ByteView entry = in.bytes(palette_entry_size, what);
        palette.push_back({entry[1], entry[2], entry[3]});
    }
    return palette;
}

/// Reads the four words that give a sprite's extent.
Packing read_packing(Reader& in, int bits, const std::string& sprite) {
    const std::size_t start = in.offset();
    const std::string what = "the header of " + sprite;
    const std::uint64_t words = in.u32_le(what) + 1ULL;
    const std::uint64_t rows = in.u32_le(what) + 1ULL;
    const std::uint64_t first_bit = in.u32_le(what);
    const std::uint64_t last_bit = in.u32_le(what);
    const std::uint64_t end_bit = 32 * (words - 1) + last_bit + 1;
    const auto depth = static_cast<std::size_t>(bits);
    if (first_bit > 31 || last_bit > 31 || end_bit < first_bit + depth) {
        in.fail_at(start, fmt::format("the rows of {} cannot run from bit {} to bit {}", sprite,
                                      first_bit, last_bit));
    }
    const std::uint64_t width = (end_bit - first_bit) / depth;
    if (width > most_pixels || width * rows > most_pixels) {
        in.fail_at(start, fmt::format("{} is {} by {}, over the limit of {} pixels", sprite, width,
                                      rows, most_pixels));
    }
    return {{static_cast<int>(width), static_cast<int>(rows)},
            static_cast<std::size_t>(words * 4),
            static_cast<std::size_t>(first_bit),
            depth};
}

} // namespace

SpriteFile::SpriteFile(ByteView bytes, std::string file, IfDamaged if_damaged)
    : bytes_(bytes), file_(std::move(file)) {
    try {
        find_sprites();
    } catch (const InputError&) {
        if (if_damaged == IfDamaged::refuse || names_.empty()) {
            throw;
        }
        damage_ = std::current_exception();
        names_.emplace_back("(the rest)");
    }
}

void SpriteFile::find_sprites() {
    Reader in{bytes_, file_};
    const std::uint32_t count = in.u32_le("the number of sprites");
    const std::uint32_t first = in.u32_le("the offset of the first sprite");
    if (first < file_header_size + unsaved_word || first - unsaved_word > in.size()) {
        in.fail_at(4, fmt::format("this is not a sprite file: its first sprite cannot be at "
                                  "offset {}",
                                  first));
    }
    // Bytes that were added within a sprite would go unnoticed, and shift its rows sideways. A line
    // end that was added after the last sprite does no harm.
    const std::size_t stated_size = in.u32_le("the header") - unsaved_word;
    if (stated_size < in.size() && text::view_of(bytes_.subspan(stated_size)) != "\r\n") {
        refuse_expanded_line_ends(
            bytes_, file_, [&](ByteView restored) { return restored.size() == stated_size; });
    }
    for (std::size_t offset = first - unsaved_word; names_.size() < count;) {
        const std::string what = fmt::format("sprite {} of {}", names_.size() + 1, count);
        in.seek(offset, what);
        const std::uint32_t size = in.u32_le(what);
        if (size < sprite_header_size) {
            in.fail_at(offset, fmt::format("{} cannot be only {} bytes long", what, size));
        }
        const ByteView name = in.bytes(name_size, what);
        const auto name_end = std::ranges::find_if(name, [](int code) { return code <= ' '; });
        names_.push_back(from_latin1({name.begin(), name_end}));
        offsets_.push_back(offset);
        offset += size;
    }
}

Sprite SpriteFile::read(std::size_t index) const {
    if (damage_ && index == offsets_.size()) {
        std::rethrow_exception(damage_);
    }
    Sprite sprite;
    sprite.name = names_.at(index);
    const std::string title = fmt::format("sprite '{}'", text::printable(sprite.name));
    const std::string header = "the header of " + title;
    const std::size_t start = offsets_[index];
    // If sprites could share one image, a small file could hold endless large ones.
    Reader in{bytes_.first(index + 1 < offsets_.size() ? offsets_[index + 1] : bytes_.size()),
              file_};
    in.seek(start + 32, header);
    const std::size_t image_offset = in.u32_le(header);
    const std::size_t mask_offset = in.u32_le(header);
    sprite.mode = in.u32_le(header);
    const std::size_t palette_end = std::min(image_offset, mask_offset);
    if (palette_end < sprite_header_size) {
        in.fail_at(start + 32, fmt::format("the image of {} overlaps its header", title));
    }
    const auto mode = find_mode(sprite.mode);
    if (!mode) {
        in.fail_at(start + 40,
                   fmt::format("{} is in mode {}, whose depth is not known", title, sprite.mode));
    }
    sprite.bits_per_pixel = mode->bits_per_pixel;
    sprite.palette = read_palette(in, (palette_end - sprite_header_size) / palette_entry_size,
                                  "the palette of " + title);

    in.seek(start + 16, header);
    const Packing packing = read_packing(in, sprite.bits_per_pixel, title);
    in.seek(start + image_offset, "the image of " + title);
    sprite.pixels = unpack(in, packing, "the image of " + title);
    if (mask_offset != image_offset) {
        in.seek(start + mask_offset, "the mask of " + title);
        sprite.alpha = read_mask(in, sprite.mode, packing, "the mask of " + title);
    }
    return sprite;
}

bool looks_like_sprite_file(ByteView bytes) {
    if (bytes.size() < file_header_size) {
        return false;
    }
    Reader in{bytes, ""};
    const std::uint64_t count = in.u32_le("");
    const std::uint64_t first = in.u32_le("");
    const std::uint64_t end = in.u32_le("");
    return first >= file_header_size + unsaved_word && first <= bytes.size() + unsaved_word &&
           first < 0x1'0000 && first % 4 == 0 && first + count * sprite_header_size <= end &&
           (count == 0) == (first == end) && count < 0x1'0000;
}

std::string describe_mode(const Sprite& sprite) {
    return is_mode_number(sprite.mode) ? fmt::format("mode {}", sprite.mode)
                                       : text::counted(sprite.bits_per_pixel, "bit");
}

Bytes write_sprite_file(std::string_view name, const Grid<mode13::ScreenByte>& pixels,
                        const Grid<std::uint8_t>& alpha) {
    const std::size_t width = pixels.width();
    const std::size_t height = pixels.height();
    const std::size_t row_bytes = Packing::without_wastage(pixels.size(), 8).row_bytes;
    const std::size_t mask_size = alpha.width() > 0 ? row_bytes * height : 0;
    const std::size_t size = sprite_header_size + row_bytes * height + mask_size;
    const std::size_t first = file_header_size + unsaved_word;
    // RISC OS cannot find a sprite whose stored name has capital letters.
    Bytes padded_name = to_latin1(text::lower_case(name));
    padded_name.resize(name_size);

    Writer out;
    const auto words = [&](std::initializer_list<std::size_t> values) {
        for (const std::size_t value : values) {
            out.u32_le(static_cast<std::uint32_t>(value));
        }
    };
    words({1, first, first + size, size});
    out.bytes(padded_name);
    words({row_bytes / 4 - 1, height - 1, 0, (width * 8 - 1) % 32});
    words({sprite_header_size, sprite_header_size + mask_size, 13});
    for_each_point({0, 0, static_cast<int>(row_bytes), pixels.height()},
                   [&](Point p) { out.u8(static_cast<std::uint8_t>(pixels.value_or(p, {}))); });
    for_each_point({0, 0, static_cast<int>(row_bytes), alpha.height()},
                   [&](Point p) { out.u8(alpha.value_or(p, 0) < 128 ? 0 : 255); });
    return out.take();
}

} // namespace coverdisc::riscos
