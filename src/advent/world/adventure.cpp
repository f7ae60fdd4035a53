#include "advent/world/adventure.hpp"

#include "advent/world/linking.hpp"
#include "formats/mac/mac_roman.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

struct FileKind {
    std::string_view name;
    void (*read)(const SourceText&, AdventureFiles&);
    std::string FileNames::*stored_name;
    bool is_required = true;
};

constexpr std::array<FileKind, 5> file_kinds{{
    {rooms_file, read_rooms, &FileNames::rooms},
    {introduction_file, read_introduction, &FileNames::introduction},
    {monsters_file, read_monsters, &FileNames::monsters},
    {treasures_file, read_treasures, &FileNames::treasures},
    {objects_file, read_objects, &FileNames::objects, false},
}};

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
    return std::ranges::any_of(
        file_kinds, [&](const FileKind& kind) { return folder.find(kind.name).has_value(); });
}

Adventure load_adventure(const Volume& folder) {
    Adventure adventure{.name = folder.name()};
    FileNames names;
    for (const FileKind& kind : file_kinds) {
        if (const auto entry = folder.find(kind.name)) {
            names.*kind.stored_name = entry->stored_name;
            const std::string text = mac::read_text(folder.read(*entry));
            kind.read({entry->stored_name, text, adventure.findings}, adventure.files);
        } else if (kind.is_required) {
            adventure.findings.push_back(
                {Finding::Level::error, std::string{kind.name}, "",
                 fmt::format("there is no such file in {}; an adventure needs all four, even if "
                             "some are empty",
                             adventure.name)});
        }
    }
    link(adventure, names);
    return adventure;
}

} // namespace coverdisc::advent
