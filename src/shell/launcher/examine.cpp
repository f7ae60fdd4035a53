#include "shell/launcher/examine.hpp"

#include "formats/base/text.hpp"
#include "formats/mac/font_file.hpp"
#include "formats/modern/picture.hpp"
#include "formats/volumes/containers.hpp"
#include "formats/volumes/suggested_container.hpp"

namespace coverdisc::shell::launcher {
namespace {

/// A larger file may take a while to read or unpack, and a windowful is wanted at once.
constexpr std::uint64_t largest_read = limits::mebibyte / 2;

ItemKind item_kind_of(const Document& document) {
    if (is_font_file(document)) {
        return item_kinds::font;
    }
    using enum Document::Kind;
    switch (document.bytes.empty() ? unknown : document.kind) {
    case sprites:
    case mac_paint:
    case picture:
        return item_kinds::picture;
    case mac_write:
    case text:
        return item_kinds::text;
    case dungeon:
        return item_kinds::dungeon;
    default:
        return item_kinds::file;
    }
}

ItemKind item_kind_of_file(const Place& place) {
    const Entry& file = *place.file;
    if (const auto named = container_suggested_by(file)) {
        return named->is_disc ? item_kinds::disc : item_kinds::archive;
    }
    const bool is_small = file.data.size <= largest_read;
    const Format* const format =
        is_small || place.is_on_host ? recognise_container(place.folder.data(file)) : nullptr;
    if (!is_small && place.is_on_host &&
        looks_like_picture(place.folder.data(file).clip({0, 64}).read())) {
        return item_kinds::picture;
    }
    if (format != nullptr && (format->role != Role::wrapper || !is_small)) {
        return format->role == Role::disc ? item_kinds::disc : item_kinds::archive;
    }
    const ItemKind kind = is_small ? item_kind_of(read_document(place, {})) : item_kinds::file;
    return format != nullptr && kind.name == item_kinds::file.name ? item_kinds::archive : kind;
}

} // namespace

bool is_font_file(const Document& document) {
    using enum Document::Kind;
    return document.kind == font || document.entry.finder.type() == "FFIL" ||
           (document.kind == resources && !mac::list_fonts(document.bytes, document.path).empty());
}

Appearance appearance_of(const Playable& playable) {
    return {playable.kind == Kind::risk_map ? item_kinds::map : item_kinds::adventure,
            application_icon(playable.folder)};
}

Appearance appearance_of(const Place& place) {
    try {
        if (place.file) {
            return {item_kind_of_file(place)};
        }
        const auto playable = as_playable(place.folder, Evidence::whole);
        return playable ? appearance_of(*playable)
                        : Appearance{item_kinds::folder, application_icon(place.folder)};
    } catch (const InputError&) {
        return {place.file ? item_kinds::file : item_kinds::folder};
    }
}

} // namespace coverdisc::shell::launcher
