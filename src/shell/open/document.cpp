#include "shell/open/document.hpp"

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

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::shell {
namespace {

using riscos::FileType;

enum class Machine { any, acorn, mac };

struct Recogniser {
    Document::Kind kind;
    std::string_view name;
    std::string_view description;
    bool (*has_content)(ByteView);
    /// Whose programs keep such contents under types of their own. RISC OS games do so with sprites
    /// and BASIC data.
    std::optional<Machine> borrowed_by = Machine::any;
    /// A file with one of these types is of this kind, even if it is too damaged to look like it.
    std::optional<FileType> acorn_type;
    std::string_view mac_type;
};

constexpr FileType bbc_font_type{0xFF7};

/// In the order in which contents are tried.
constexpr std::array<Recogniser, 10> recognisers{{
    {Document::Kind::picture, "picture", "a PNG, GIF or BMP picture", looks_like_picture},
    {Document::Kind::sprites, "sprites", "a RISC OS sprite file", riscos::looks_like_sprite_file,
     Machine::acorn, FileType::sprite},
    {Document::Kind::mac_write, "macwrite", "a MacWrite document", mac::looks_like_mac_write,
     std::nullopt, std::nullopt, "WORD"},
    {Document::Kind::mac_paint, "macpaint", "a MacPaint picture", mac::looks_like_mac_paint,
     std::nullopt, std::nullopt, "PNTG"},
    {Document::Kind::basic_data, "basic-data", "a BASIC data file", riscos::looks_like_basic_data,
     Machine::acorn, FileType::risk_map_data},
    {Document::Kind::font, "font", "a BBC font", riscos::looks_like_bbc_font, Machine::acorn,
     bbc_font_type},
    {Document::Kind::resources, "resources", "a Mac resource fork", mac::looks_like_resource_fork,
     Machine::mac},
    {Document::Kind::dungeon, "dungeon", "a MapMaker dungeon", mapmaker::looks_like_dungeon},
    {Document::Kind::text, "text", "text", looks_like_text},
    {Document::Kind::unknown, "unknown", "not any kind of file that coverdisc knows",
     [](ByteView) { return true; }},
}};

const Recogniser& recogniser_of(Document::Kind kind) {
    return *std::ranges::find(recognisers, kind, &Recogniser::kind);
}

bool has_text_type(const Entry& file) {
    return file.file_type == FileType::text || file.finder.type() == "TEXT";
}

/// The machine whose programs made the file, to judge by its type. Some types say nothing of that,
/// since archivers and transfer programs give them to whatever has no better one.
Machine machine_by_type(const Entry& file) {
    constexpr std::array<std::string_view, 5> vague_mac_types{"TEXT", "????", "BINA", "bina",
                                                              "    "};
    // Text, Data and DOS.
    constexpr std::array vague_acorn_types{FileType::text, FileType{0xFFD}, FileType{0xFE4}};
    if (const auto type = file.finder.type();
        type && std::ranges::count(vague_mac_types, *type) == 0) {
        return Machine::mac;
    }
    if (file.file_type && std::ranges::count(vague_acorn_types, *file.file_type) == 0) {
        return Machine::acorn;
    }
    return Machine::any;
}

/// An application's data fork, if it has one, means something only to that application.
bool consists_of_resources(const Entry& file) {
    return file.resource.size > 0 &&
           (file.finder.type() == "APPL" || (file.data.size == 0 && !has_text_type(file)));
}

Document::Kind recognise(const Entry& file, ByteView bytes) {
    // These alone have a signature, which is surer than a type.
    if (looks_like_picture(bytes)) {
        return Document::Kind::picture;
    }
    for (const Recogniser& r : recognisers) {
        if ((file.file_type && file.file_type == r.acorn_type) ||
            file.finder.type() == r.mac_type) {
            return r.kind;
        }
    }
    if (has_text_type(file) && looks_like_text(bytes) && !mapmaker::looks_like_dungeon(bytes)) {
        return Document::Kind::text;
    }
    const Machine machine = machine_by_type(file);
    if (bytes.empty() && machine != Machine::any) {
        return Document::Kind::unknown;
    }
    const Document::Kind guess =
        std::ranges::find_if(recognisers, [&](const Recogniser& r) {
            return (machine == Machine::any || r.borrowed_by == Machine::any ||
                    r.borrowed_by == machine) &&
                   r.has_content(bytes);
        })->kind;
    return guess == Document::Kind::unknown && has_text_type(file) ? Document::Kind::text : guess;
}

/// Plain text is three formats, which differ in their line ends as well as in their encodings.
Encoding native_encoding(const Entry& file, std::string_view raw) {
    if (const Machine machine = machine_by_type(file); machine != Machine::any) {
        return machine == Machine::mac ? Encoding::mac : Encoding::acorn;
    }
    const bool has_cr = raw.find('\r') != std::string_view::npos;
    const bool has_lf = raw.find('\n') != std::string_view::npos;
    if (has_cr == has_lf) {
        return Encoding::windows;
    }
    return has_cr ? Encoding::mac : Encoding::acorn;
}

EncodingClues clues_of(const Document& document) {
    if (document.kind == Document::Kind::dungeon) {
        return {};
    }
    const Entry& file = document.entry;
    EncodingClues clues{.requested = document.requested_encoding,
                        .native = native_encoding(file, text::view_of(document.bytes))};
    if (has_text_type(file) || document.kind == Document::Kind::mac_write) {
        const bool is_acorns = file.file_type && document.kind != Document::Kind::mac_write;
        clues.declared = is_acorns ? Encoding::acorn : Encoding::mac;
    }
    return clues;
}

/// Such as "a Mac application". Empty if its type says nothing.
std::string describe_type(const Entry& file) {
    const Machine machine = machine_by_type(file);
    if (machine == Machine::any) {
        return "";
    }
    if (machine == Machine::acorn) {
        return "a RISC OS file of type " + riscos::name_of(*file.file_type);
    }
    const std::string type = file.finder.type().value_or("");
    if (type == "APPL") {
        return "a Mac application";
    }
    return type == "FFIL" ? "a Mac font suitcase" : "a Mac file of type " + type;
}

} // namespace

std::string_view Document::kind_name() const {
    return recogniser_of(kind).name;
}

std::string Document::description() const {
    if (kind == Kind::text) {
        // ASCII is the same in every encoding, so only its line ends make it a Mac's.
        const bool is_ascii = text::is_ascii(text::view_of(bytes));
        if (encoding() == Encoding::mac ||
            (is_ascii && encoding() == Encoding::utf8 && clues_of(*this).native == Encoding::mac)) {
            return "Mac text";
        }
        if (encoding() == Encoding::acorn) {
            return "Acorn text";
        }
        return fmt::format("text in {}", encoding_name(encoding()));
    }
    std::string by_type = describe_type(entry);
    if (kind == Kind::resources && !by_type.empty()) {
        return by_type;
    }
    if (kind == Kind::unknown && !by_type.empty()) {
        return by_type + ", which coverdisc does not read";
    }
    return std::string{recogniser_of(kind).description};
}

Encoding Document::encoding() const {
    return choose_encoding(bytes, clues_of(*this));
}

std::string Document::text() const {
    if (kind == Kind::mac_write) {
        return text::with_lf(
            to_utf8(mac::read_mac_write(bytes, path, entry.resource.open().read()), Encoding::mac));
    }
    return text::with_lf(decode_text(bytes, path, clues_of(*this)));
}

Image Document::image() const {
    Findings left_to_faults;
    return kind == Kind::mac_paint ? mac::read_mac_paint(bytes, path, &left_to_faults)
                                   : read_picture(bytes, path);
}

Findings Document::faults() const {
    Findings found;
    if (kind == Kind::mac_paint) {
        mac::read_mac_paint(bytes, path, &found);
    }
    if (kind != Kind::text) {
        return found;
    }
    if (!looks_like_text(bytes_of(text()))) {
        found.push_back({Finding::Level::warning, path, "",
                         "it has many control codes, so it may be damaged, or not be text at all"});
    }
    if (const auto warning = encoding_warning(bytes, path, clues_of(*this))) {
        found.push_back(*warning);
    }
    return found;
}

Document read_document(Place place, const Access& access, std::optional<Encoding> from) {
    const std::string path = place.path();
    place = unwrap(std::move(place), access);
    if (place.file && consists_of_resources(*place.file)) {
        return {Document::Kind::resources, path, *place.file, place.file->resource.open().read()};
    }
    Bytes bytes = place.read();
    Document::Kind kind = recognise(*place.file, bytes);
    if (from && kind != Document::Kind::picture && kind != Document::Kind::mac_write &&
        kind != Document::Kind::dungeon) {
        kind = Document::Kind::text;
    }
    return {kind, path, *place.file, std::move(bytes), from};
}

} // namespace coverdisc::shell
