#include "formats/riscos/sprite_colours.hpp"

#include "formats/riscos/sprite_mode.hpp"
#include "palettes/nearest_byte.hpp"
#include "palettes/wimp.hpp"

#include <algorithm>

namespace coverdisc::riscos {
namespace {

using Palette = std::vector<Rgb>;

Palette default_palette(int bits) {
    const auto& desktop = wimp::palette;
    switch (bits) {
    case 1:
        return {desktop[0], desktop[7]};
    case 2:
        return {desktop[0], desktop[2], desktop[4], desktop[7]};
    case 4:
        return {desktop.begin(), desktop.end()};
    default:
        Palette palette;
        for (int value = 0; value < 256; ++value) {
            palette.push_back(mode13::to_rgb(static_cast<mode13::ScreenByte>(value)));
        }
        return palette;
    }
}

/// The first video chip had sixteen palette registers. A pixel's low four bits chose one, and its
/// high four overrode the top bits of the guns.
Palette through_sixteen_registers(const Palette& registers) {
    Palette palette;
    for (int value = 0; value < 256; ++value) {
        const Rgb entry = registers[static_cast<std::size_t>(value & 15)];
        palette.push_back(Rgb::from_nibbles(((entry.red >> 4) & 7) | ((value >> 4) & 1) << 3,
                                            ((entry.green >> 4) & 3) | ((value >> 5) & 3) << 2,
                                            ((entry.blue >> 4) & 7) | (value >> 7) << 3));
    }
    return palette;
}

/// Old palettes keep four-bit guns in the high nibble, so that their white reads as F0F0F0.
Palette widened_if_four_bit(Palette palette) {
    if (std::ranges::all_of(palette, [](Rgb c) { return (c.red | c.green | c.blue) % 16 == 0; })) {
        for (Rgb& c : palette) {
            c = Rgb::from_nibbles(c.red >> 4, c.green >> 4, c.blue >> 4);
        }
    }
    return palette;
}

Palette effective_palette(const Sprite& sprite) {
    const Palette& stored = sprite.palette;
    const int colours = 1 << sprite.bits_per_pixel;
    if (std::ssize(stored) >= colours) {
        const Palette used{stored.begin(), stored.begin() + colours};
        // Mode words came with the Risc PC, whose palette has eight bits to a gun.
        return is_mode_number(sprite.mode) ? widened_if_four_bit(used) : used;
    }
    if (sprite.bits_per_pixel == 8 && (stored.size() == 16 || stored.size() == 64)) {
        return through_sixteen_registers(stored);
    }
    Palette palette = default_palette(sprite.bits_per_pixel);
    std::ranges::copy(stored, palette.begin());
    return palette;
}

Rgb true_colour(std::uint32_t value, SpriteMode::Colours colours) {
    // A short gun is widened by repeating its top bits.
    const auto gun = [value](int lowest, int bits) {
        const std::uint32_t level = (value >> lowest & ((1U << bits) - 1)) << (8 - bits);
        return static_cast<std::uint8_t>(level | level >> bits);
    };
    const auto left_by_ink = [&](int lowest) {
        return static_cast<std::uint8_t>((255 - gun(lowest, 8)) * (255 - gun(24, 8)) / 255);
    };
    switch (colours) {
    case SpriteMode::Colours::rgb_555:
        return {gun(0, 5), gun(5, 5), gun(10, 5)};
    case SpriteMode::Colours::rgb_565:
        return {gun(0, 5), gun(5, 6), gun(11, 5)};
    case SpriteMode::Colours::cmyk:
        return {left_by_ink(0), left_by_ink(8), left_by_ink(16)};
    default:
        return {gun(0, 8), gun(8, 8), gun(16, 8)};
    }
}

} // namespace

Image to_image(const Sprite& sprite) {
    Image image{sprite.pixels.size()};
    const auto colour_by = [&](const auto& colour_of) {
        std::ranges::transform(sprite.pixels.cells(), image.cells().begin(), colour_of);
    };
    if (sprite.bits_per_pixel <= 8) {
        std::array<Rgba, 256> solid{};
        std::ranges::transform(effective_palette(sprite), solid.begin(),
                               [](Rgb colour) { return Rgba::from(colour); });
        colour_by([&](std::uint32_t value) { return solid[value]; });
    } else {
        const SpriteMode::Colours colours = find_mode(sprite.mode).value_or(SpriteMode{}).colours;
        colour_by([&](std::uint32_t value) { return Rgba::from(true_colour(value, colours)); });
    }
    for_each_point(sprite.alpha.bounds().intersection(image.bounds()), [&](Point p) {
        Rgba& pixel = image[p];
        pixel = Rgba::from({pixel.red, pixel.green, pixel.blue}, sprite.alpha[p]);
    });
    return image;
}

Grid<mode13::ScreenByte> to_screen_bytes(const Sprite& sprite) {
    Grid<mode13::ScreenByte> bytes{sprite.pixels.size()};
    std::ranges::transform(sprite.pixels.cells(), bytes.cells().begin(),
                           [](auto value) { return static_cast<mode13::ScreenByte>(value); });
    return bytes;
}

Grid<mode13::ScreenByte> nearest_screen_bytes(const Image& image) {
    Grid<mode13::ScreenByte> bytes{image.size()};
    std::ranges::transform(image.cells(), bytes.cells().begin(), [](Rgba c) {
        return mode13::nearest_byte({c.red, c.green, c.blue});
    });
    return bytes;
}

Image to_image(const Grid<mode13::ScreenByte>& bytes) {
    Image image{bytes.size()};
    std::ranges::transform(bytes.cells(), image.cells().begin(),
                           [](mode13::ScreenByte byte) { return Rgba::from(to_rgb(byte)); });
    return image;
}

} // namespace coverdisc::riscos
