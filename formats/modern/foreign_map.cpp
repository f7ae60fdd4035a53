#include "formats/modern/foreign_map.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/conquest.hpp"
#include "formats/modern/domination.hpp"
#include "formats/modern/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace coverdisc {
namespace {

/// Domination pays no heed to a GIF's transparent colour, which may well be a territory's.
Bytes made_opaque(Bytes bytes) {
    constexpr std::size_t header_size = 13;
    if (bytes.size() < header_size || !text::view_of(bytes).starts_with("GIF8")) {
        return bytes;
    }
    const int flags = bytes[10];
    std::size_t at = header_size + ((flags & 0x80) != 0 ? 6U << (flags & 7) : 0U);
    // Extensions come before the image: 21, a label, and then blocks that start with their length.
    while (at + 3 < bytes.size() && bytes[at] == 0x21) {
        if (bytes[at + 1] == 0xF9) {
            bytes[at + 3] &= 0xFEU;
        }
        for (at += 2; at < bytes.size() && bytes[at] != 0;) {
            at += bytes[at] + 1U;
        }
        ++at;
    }
    return bytes;
}

/// Both games are at home on Windows.
EncodingClues map_clues(std::optional<Encoding> from) {
    return {.requested = from, .native = Encoding::windows};
}

/// Nothing if it cannot be read as text.
std::optional<bool> has_map_section(ByteView bytes, std::optional<Encoding> from) {
    try {
        const SectionedText text{bytes, "", map_clues(from)};
        return std::ranges::any_of(
            std::array{"continents", "countries", "territories", "files", "map"},
            [&](const char* section) { return text.has(section); });
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

bool is_foreign_map(ByteView bytes, std::optional<Encoding> from) {
    if (const auto has_one = has_map_section(bytes, from)) {
        return *has_one;
    }
    // Text that was saved wrongly is taken for a map, so that its refusal says what is wrong.
    return looks_like_text(bytes) || has_map_section(bytes, Encoding::utf16).value_or(false);
}

ForeignMap read_foreign_map(ByteView bytes, const std::string& file, std::optional<Encoding> from) {
    const SectionedText text{bytes, file, map_clues(from)};
    const bool is_conquest = !text.has("countries") && (text.has("territories") || text.has("map"));
    ForeignMap map = is_conquest ? read_conquest_map(text) : read_domination_map(text);
    if (const auto warning = encoding_warning(bytes, file, map_clues(from))) {
        map.warnings.push_back(*warning);
    }
    return map;
}

Image read_foreign_image(const ForeignMap& map, const Volume& folder, const std::string& file) {
    // Some maps name the folder that the image was in on their author's disc.
    const std::string name = map.image.substr(map.image.find_last_of("/\\") + 1);
    const auto entry = folder.find(name);
    if (!entry || entry->is_folder) {
        throw InputError(file, fmt::format("line {}", map.image_line),
                         fmt::format("its image, {}, is not beside it", name));
    }
    return read_picture(made_opaque(folder.read(*entry)), entry->stored_name);
}

} // namespace coverdisc
