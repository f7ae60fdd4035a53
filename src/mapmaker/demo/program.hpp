#pragma once

#include "acorn/font.hpp"
#include "core/program.hpp"
#include "mac/fonts.hpp"
#include "mapmaker/export.hpp"
#include "storage/export_folder.hpp"
#include "storage/save_folder.hpp"

#include <memory>
#include <optional>

namespace coverdisc::mapmaker {

/// A game that can be made of a dungeon, as a zip. It may be made on another thread.
struct GameExport {
    std::string label;
    std::string remark; ///< For the end of its name.
    std::function<Bytes(const Dungeon&, const std::string& name, const ExportOptions&)> make;
};

struct DemoOptions {
    Settings settings; ///< They must be valid.
    std::optional<Dungeon> saved;
    bool marks_first_room = false;
    bool is_stocked = false;
    /// What `saved` is called.
    std::string name;
    /// Its tables, levels and cell size are used.
    ExportOptions exports;
    UserFolders folders;
    std::vector<GameExport> games;
};

/// "Tonight", for "maps/Tonight.json".
inline std::string name_for_map(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return std::string{path.substr(0, path.ends_with(".json") ? path.rfind('.') : path.size())};
}

inline SaveFolder save_folder() {
    return {"mapmaker", "maps"};
}

std::unique_ptr<Program> make_mac_demo(DemoOptions options,
                                       mac::Fonts fonts = mac::built_in_fonts());
std::unique_ptr<Program> make_acorn_demo(DemoOptions options,
                                         const acorn::Font& font = acorn::system_font());

} // namespace coverdisc::mapmaker
