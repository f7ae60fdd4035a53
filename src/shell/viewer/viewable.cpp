#include "shell/viewer/viewable.hpp"

#include "formats/mac/mac_paint.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/riscos/sprite_mode.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace coverdisc::shell {
namespace {

constexpr Size mac_dots{mac::mac_paint_dots_per_inch, mac::mac_paint_dots_per_inch};

Viewable of_sprites(const Document& document) {
    const auto bytes = std::make_shared<const Bytes>(document.bytes);
    const auto file = std::make_shared<const riscos::SpriteFile>(
        *bytes, document.path, riscos::SpriteFile::IfDamaged::salvage);
    if (file->names().empty()) {
        throw InputError(document.path, "", "it is a sprite file with no sprites in it");
    }
    Viewable viewable{document.entry.name};
    for (std::size_t i = 0; i < file->names().size(); ++i) {
        viewable.pictures.push_back(
            {file->names()[i], [bytes, file, i] {
                 const riscos::Sprite sprite = file->read(i);
                 return Picture{to_image(sprite), riscos::find_mode(sprite.mode)->dots_per_inch,
                                describe_mode(sprite)};
             }});
    }
    return viewable;
}

Viewable of_picture(const std::string& name, const Image& image) {
    const bool is_black_and_white = std::ranges::all_of(image.cells(), [](Rgba c) {
        return c.red == c.green && c.red == c.blue && c.red % 255 == 0;
    });
    return {name, is_black_and_white, {{name, [image] { return Picture{image, mac_dots}; }}}};
}

} // namespace

std::optional<Viewable> make_viewable(const Document& document) {
    using enum Document::Kind;
    const std::string& name = document.entry.name;
    switch (document.kind) {
    case sprites:
        return of_sprites(document);
    case mac_paint:
    case picture:
        return of_picture(name, document.image());
    case dungeon:
    case mac_write:
    case text: {
        // Text that could be anyone's goes to the wider screen.
        const bool is_for_acorn =
            document.encoding() == Encoding::acorn ||
            (document.encoding() == Encoding::utf8 && document.entry.file_type);
        return Viewable{name, !is_for_acorn, {}, document.text()};
    }
    default:
        return std::nullopt;
    }
}

} // namespace coverdisc::shell
