#include "advent/world/adventure.hpp"

#include "advent/world/linking.hpp"
#include "formats/advent/source.hpp"
#include "formats/volumes/namesakes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

using Shape = SourceReader::Shape;

struct FileKind {
    std::string_view name;
    Shape shape;
    void (*read)(const SourceText&, AdventureFiles&);
    std::string FileNames::*stored_name;
    bool is_required = true;
};

constexpr std::array<FileKind, 6> file_kinds{{
    {rooms_file, Shape::rooms, read_rooms, &FileNames::rooms},
    {introduction_file, Shape::prose, read_introduction, &FileNames::introduction},
    {monsters_file, Shape::records, read_monsters, &FileNames::monsters},
    {treasures_file, Shape::records, read_treasures, &FileNames::treasures},
    {objects_file, Shape::records, read_objects, &FileNames::objects, false},
    {extras_file, Shape::extras, read_extras, &FileNames::extras, false},
}};

/// Only a Mac's type counts: RISC OS calls any text Text, without changing its bytes.
EncodingClues clues_for(const Entry& file, std::optional<Encoding> from) {
    EncodingClues clues{.requested = from, .native = Encoding::mac};
    if (file.finder.type() == "TEXT") {
        clues.declared = Encoding::mac;
    }
    return clues;
}

} // namespace

const Monster* Adventure::monster_in(RoomId id) const {
    const auto index = links_of(id).monster;
    return index ? &files.monsters[*index] : nullptr;
}

const Treasure* Adventure::treasure_in(RoomId id) const {
    const auto index = links_of(id).treasure;
    return index ? &files.treasures[*index] : nullptr;
}

bool looks_like_adventure(const Volume& folder) {
    return std::ranges::any_of(file_kinds, [&](const FileKind& kind) {
        return find_namesake(folder, kind.name).has_value();
    });
}

Adventure read_adventure(const Volume& folder, std::optional<Encoding> from) {
    Adventure adventure{.name = folder.name(), .encoding = from};
    SourceReader reader{adventure.findings};
    for (const FileKind& kind : file_kinds) {
        if (const auto entry = find_namesake(folder, kind.name, &adventure.findings)) {
            try {
                const SourceText source = reader.read(
                    entry->stored_name, folder.data(*entry).read(limits::adventure_file_size),
                    kind.shape, clues_for(*entry, from));
                kind.read(source, adventure.files);
                adventure.names.*kind.stored_name = entry->stored_name;
            } catch (const InputError& error) {
                note(adventure.findings, error.finding());
            }
        } else if (kind.is_required) {
            note(adventure.findings,
                 {Finding::Level::error, std::string{kind.name}, "",
                  fmt::format("there is no such file in {}; an adventure needs all four, even if "
                              "some are empty",
                              adventure.name)});
        }
    }
    return adventure;
}

Adventure load_adventure(const Volume& folder, std::optional<Encoding> from) {
    Adventure adventure = read_adventure(folder, from);
    link(adventure);
    return adventure;
}

} // namespace coverdisc::advent
