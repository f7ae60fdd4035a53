// A dungeon as files for other programs.
#pragma once

#include "formats/base/files.hpp"
#include "mapmaker/pictures/styles.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

struct ExportOptions {
    Style style = Style::mac;
    /// Pixels to a cell in a PNG. Left out, it is as many as keep the picture a handy size.
    std::optional<int> cell_size;
    bool marks_first_room = false;
};

/// The endings that `export_dungeon` knows, each with its dot.
std::vector<std::string_view> export_endings();
bool can_export_as(std::string_view file_name);

/// The file that `file_name`'s ending asks for, and then any that must lie beside it. Throws
/// InputError if the ending is unknown, or the dungeon is too large for the format.
Files export_dungeon(const Dungeon& dungeon, const std::string& file_name,
                     const ExportOptions& options = {});

/// What the user should know about that file before taking it elsewhere, if anything.
std::optional<std::string> note_on_export(const Dungeon& dungeon, const std::string& file_name);

} // namespace coverdisc::mapmaker
