#include "shell/open/document.hpp"

#include "formats/base/ascii.hpp"
#include "formats/base/text.hpp"
#include "formats/mac/mac_paint.hpp"
#include "formats/mac/mac_write.hpp"
#include "formats/mac/resource_fork.hpp"
#include "formats/modern/picture.hpp"
#include "formats/riscos/basic_data.hpp"
#include "formats/riscos/bbc_font.hpp"
#include "formats/riscos/sprite.hpp"
#include "formats/volumes/containers.hpp"
#include "mapmaker/json.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::shell {
namespace {

using riscos::FileType;

struct Recogniser {
    Document::Kind kind;
    std::string_view name;
    std::string_view description;
    bool (*has_content)(ByteView);
    /// A file that has one of these types, and is nothing else, is a damaged one of this kind.
    std::optional<FileType> acorn_type;
    std::string_view mac_type;
};

constexpr std::array<Recogniser, 10> recognisers{{
    {Document::Kind::picture, "picture", "a PNG, GIF or BMP picture", looks_like_picture},
    {Document::Kind::sprites, "sprites", "a RISC OS sprite file", riscos::looks_like_sprite_file,
     FileType::sprite},
    {Document::Kind::mac_write,
     "macwrite",
     "a MacWrite document",
     mac::looks_like_mac_write,
     {},
     "WORD"},
    {Document::Kind::mac_paint,
     "macpaint",
     "a MacPaint picture",
     mac::looks_like_mac_paint,
     {},
     "PNTG"},
    {Document::Kind::basic_data, "basic-data", "a BASIC data file", riscos::looks_like_basic_data,
     FileType::risk_map_data},
    {Document::Kind::font, "font", "a BBC font", riscos::looks_like_bbc_font},
    {Document::Kind::resources, "resources", "a Mac resource fork", mac::looks_like_resource_fork},
    {Document::Kind::dungeon, "dungeon", "a MapMaker dungeon", mapmaker::looks_like_dungeon},
    {Document::Kind::text, "text", "text", looks_like_text, FileType::text, "TEXT"},
    {Document::Kind::unknown, "unknown", "not any kind of file that coverdisc knows",
     [](ByteView) { return false; }},
}};

Document::Kind recognise(const Entry& entry, ByteView bytes) {
    const auto has_type = [&](const Recogniser& r) {
        return (entry.file_type && entry.file_type == r.acorn_type) ||
               entry.finder.type() == r.mac_type;
    };
    // Text is often the type of whatever had no better one.
    const auto* found = std::ranges::find_if(recognisers, [&](const Recogniser& r) {
        return r.has_content(bytes) && (r.kind != Document::Kind::text || has_type(r));
    });
    if (found == recognisers.end()) {
        found = std::ranges::find_if(recognisers, has_type);
    }
    return found != recognisers.end() ? found->kind
           : looks_like_text(bytes)   ? Document::Kind::text
                                      : Document::Kind::unknown;
}

const Recogniser& recogniser_of(Document::Kind kind) {
    return *std::ranges::find(recognisers, kind, &Recogniser::kind);
}

} // namespace

std::string_view Document::kind_name() const {
    return recogniser_of(kind).name;
}

std::string Document::description() const {
    if (kind == Document::Kind::text) {
        const TextKind whose = text_kind();
        return whose == TextKind::mac     ? "Mac text"
               : whose == TextKind::acorn ? "Acorn text"
                                          : "text in " + std::string{encoding_name(whose)};
    }
    return std::string{recogniser_of(kind).description};
}

TextKind Document::text_kind() const {
    const TextKind guess = guess_text(bytes).kind;
    // Whatever its type, text with accents is never valid UTF-8 by chance.
    const bool is_ascii = text::is_ascii(text::view_of(bytes));
    if (kind == Document::Kind::text &&
        (guess == TextKind::utf16 || (guess == TextKind::modern && !is_ascii))) {
        return guess;
    }
    return kind == Document::Kind::mac_write || entry.finder.type() ? TextKind::mac
           : entry.file_type                                        ? TextKind::acorn
                                                                    : guess;
}

std::string Document::text() const {
    return kind == Document::Kind::mac_write
               ? decode_text(mac::read_mac_write(bytes, path, entry.resource.open().read()),
                             TextKind::mac)
               : decode_text(bytes, text_kind());
}

Document read_document(Place place, const Access& access) {
    const std::string path = place.path();
    place = unwrap(std::move(place), access);
    Bytes bytes = place.read();
    return {recognise(*place.file, bytes), path, *place.file, std::move(bytes)};
}

} // namespace coverdisc::shell
