#include "shell/open/playables.hpp"

#include "advent/world/adventure.hpp"
#include "formats/advent/files.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/namesakes.hpp"
#include "formats/volumes/place.hpp"
#include "formats/volumes/walk.hpp"
#include "risk/map/conventions.hpp"
#include "risk/map/map.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::shell {
namespace {

/// Other games have a MapData and Sprites. !Risk's starts with a BASIC number.
bool is_whole_map(const Volume& folder) {
    const Entry data = find_namesake(folder, risk::map_data_file).value();
    if (data.file_type == riscos::FileType::risk_map_data) {
        return true;
    }
    try {
        const Source source = folder.data(data);
        return find_namesake(folder, risk::sprites_file) &&
               (source.has(0, {"\x40\0\0", 3}) || source.has(0, "\x80") || source.has(0, "\x88") ||
                source.has(0, "\xFF"));
    } catch (const InputError&) {
        return true;
    }
}

struct PlayableKind {
    Kind kind;
    std::string_view name;
    std::string_view description;
    std::string_view key_file;
    bool (*has_any_file)(const Volume&);
    bool (*is_whole)(const Volume&);
};

constexpr std::array playable_kinds{
    PlayableKind{Kind::risk_map, "risk-map", "a !Risk map", risk::map_data_file,
                 risk::looks_like_map, is_whole_map},
    PlayableKind{Kind::adventure, "adventure", "an adventure", advent::rooms_file,
                 advent::looks_like_adventure, [](const Volume&) { return true; }},
};

const PlayableKind& row_of(Kind kind) {
    return *std::ranges::find(playable_kinds, kind, &PlayableKind::kind);
}

bool is_read_by_a_game(std::string_view name) {
    constexpr std::array files{risk::map_data_file,   risk::sprites_file,
                               advent::rooms_file,    advent::introduction_file,
                               advent::monsters_file, advent::treasures_file,
                               advent::objects_file,  advent::extras_file};
    return std::ranges::any_of(files,
                               [&](std::string_view file) { return is_namesake(name, file); });
}

Volume with_files_unwrapped(const Volume& folder) {
    const auto is_wanted = [](const Entry& entry) {
        return !entry.is_folder && is_game_file(entry.name);
    };
    if (std::ranges::none_of(folder.entries(), is_wanted)) {
        return folder;
    }
    Entries entries = folder.entries();
    for (Entry& entry : entries) {
        try {
            const Source data = is_wanted(entry) ? folder.data(entry) : Source{};
            const Format* const format = recognise_container(data);
            if (format != nullptr &&
                (format->role == Role::wrapper ||
                 (format->role == Role::coating && is_read_by_a_game(entry.name)))) {
                Entry inner = *unwrap({folder, entry}, {}).file;
                inner.stored_name = entry.stored_name;
                entry = std::move(inner);
            }
        } catch (const InputError&) {
            // Whoever reads it will hear of that.
            continue;
        }
    }
    return {folder.name(), folder.path(), std::move(entries), folder.packed_size()};
}

struct Search : Visitor {
    std::vector<Playable> whole;
    std::vector<Playable> doubtful;

    void look_in(const Volume& folder) {
        if (auto playable = as_playable(folder, Evidence::key_file)) {
            (as_playable(folder, Evidence::whole) ? whole : doubtful).push_back(*playable);
        }
    }

    void file(const Volume& /*folder*/, const Entry& /*entry*/) override {}

    void enter(const Entry& /*entry*/, const Volume& inside, const Container* container) override {
        // A wrapped MapData is not a map by itself.
        if (container == nullptr || !container->only_file()) {
            look_in(inside);
        }
    }
};

} // namespace

std::string_view name_of(Kind kind) {
    return row_of(kind).name;
}

std::string_view describe(Kind kind) {
    return row_of(kind).description;
}

std::string_view key_file(Kind kind) {
    return row_of(kind).key_file;
}

bool is_game_file(std::string_view name) {
    return text::equal_ignoring_case(name.substr(0, name.find('.')), "AdVent") ||
           is_read_by_a_game(name);
}

std::optional<Playable> as_playable(const Volume& wrapped, Evidence needed) {
    const Volume folder = with_files_unwrapped(wrapped);
    for (const PlayableKind& row : playable_kinds) {
        if (find_namesake(folder, row.key_file) &&
            (needed != Evidence::whole || row.is_whole(folder))) {
            return Playable{row.kind, folder};
        }
    }
    for (const PlayableKind& row : playable_kinds) {
        if (needed == Evidence::any_file && row.has_any_file(folder)) {
            return Playable{row.kind, folder};
        }
    }
    return std::nullopt;
}

std::vector<Playable> find_playables(const Volume& root, const Access& access) {
    Search search;
    search.look_in(root);
    walk(root, access, search, Layers::all);
    return search.whole.empty() ? search.doubtful : search.whole;
}

} // namespace coverdisc::shell
