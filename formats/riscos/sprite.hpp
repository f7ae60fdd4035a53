// RISC OS sprite files (type &FF9).
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/grid.hpp"
#include "palettes/mode13.hpp"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::riscos {

struct Sprite {
    std::string name;
    std::uint32_t mode = 0; ///< A screen mode's number or, from 256 up, a RISC OS 3.5 mode word.
    int bits_per_pixel = 0;
    Grid<std::uint32_t> pixels; ///< As stored, without the wastage at either side.
    Grid<std::uint8_t> alpha;   ///< From the mask: 0 clear to 255 solid. Empty if it has none.
    std::vector<Rgb> palette;   ///< As stored. Empty if it has none.
};

/// Finds the sprites in a file, and decodes only those that are asked for, so that an odd one
/// does not spoil the rest. The bytes must outlive it.
class SpriteFile {
public:
    enum class IfDamaged {
        refuse,
        salvage, ///< Those before the damage are kept, and one more stands for the rest.
    };

    SpriteFile(ByteView bytes, std::string file, IfDamaged if_damaged = IfDamaged::refuse);

    const std::vector<std::string>& names() const { return names_; }
    Sprite read(std::size_t index) const;

private:
    void find_sprites();
    ByteView bytes_;
    std::string file_;
    std::vector<std::string> names_;
    std::vector<std::size_t> offsets_;
    std::exception_ptr damage_;
};

/// It has no signature, so this is for files that have lost their type.
bool looks_like_sprite_file(ByteView bytes);

/// "mode 13" or "32 bits".
std::string describe_mode(const Sprite& sprite);

/// A file of one mode 13 sprite, with no palette. It has a mask if `alpha` is not empty. The
/// name is stored in lower case, as RISC OS requires.
Bytes write_sprite_file(std::string_view name, const Grid<mode13::ScreenByte>& pixels,
                        const Grid<std::uint8_t>& alpha = {});

} // namespace coverdisc::riscos
