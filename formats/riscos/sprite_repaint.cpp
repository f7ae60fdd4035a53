#include "formats/riscos/sprite_repaint.hpp"

#include "formats/base/reader.hpp"
#include "formats/base/writer.hpp"

#include <algorithm>

namespace coverdisc::riscos {
namespace {

// Offsets of words in the file's header, and then in a sprite's.
constexpr std::size_t first_sprite = 4;
constexpr std::size_t end_of_sprites = 8;
constexpr std::size_t area_header_size = 12;
constexpr std::size_t last_word_of_row = 16;
constexpr std::size_t first_bit = 24;
constexpr std::size_t image = 32;

std::size_t word_at(ByteView file, std::size_t offset) {
    Reader in{file, "Sprites"};
    in.seek(offset, "a header");
    return in.u32_le("a header");
}

} // namespace

Bytes repaint_sprite(ByteView file, std::size_t index, const Grid<mode13::ScreenByte>& pixels) {
    const Sprite old = SpriteFile{file, "Sprites"}.read(index);
    std::size_t start = word_at(file, first_sprite) - 4;
    for (; index > 0; --index) {
        start += word_at(file, start);
    }

    if (old.pixels.size() == pixels.size()) {
        Bytes repainted{file.begin(), file.end()};
        const std::size_t row = 4 * (word_at(file, start + last_word_of_row) + 1);
        const std::size_t corner =
            start + word_at(file, start + image) + word_at(file, start + first_bit) / 8;
        for_each_point(pixels.bounds(), [&](Point p) {
            repainted[corner + p.y * row + p.x] = static_cast<std::uint8_t>(pixels[p]);
        });
        return repainted;
    }

    const Bytes alone = write_sprite_file(old.name, pixels);
    const ByteView sprite = ByteView{alone}.subspan(area_header_size);
    const std::size_t old_size = word_at(file, start);
    Writer out;
    out.bytes(file.first(end_of_sprites));
    out.u32_le(
        static_cast<std::uint32_t>(word_at(file, end_of_sprites) + sprite.size() - old_size));
    out.bytes(file.first(start).subspan(area_header_size));
    out.bytes(sprite);
    out.bytes(file.subspan(std::min(file.size(), start + old_size)));
    return out.take();
}

} // namespace coverdisc::riscos
