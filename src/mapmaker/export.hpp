// A dungeon as files for other programs.
#pragma once

#include "formats/base/files.hpp"
#include "mapmaker/pictures/styles.hpp"
#include "mapmaker/stocking/tables.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

inline constexpr int largest_exported_cell = 140;
/// With AdVent's squares of about 7 cells, this keeps every coordinate within its 999.
inline constexpr int most_levels = 20;

struct ExportOptions {
    Style style = Style::mac;
    /// Pixels to a cell in a PNG or a Universal VTT. Left out, it is chosen to suit the dungeon.
    std::optional<int> cell_size;
    bool marks_first_room = false;
    /// Leaves out numbers, contents and secrets.
    bool is_for_players = false;
    /// Of a page. Left out, it is the stock's, or else the file's name.
    std::string title;
    /// How many a page or an adventure has. Those under the first are stocked from `tables`.
    int levels = 1;
    std::shared_ptr<const Tables> tables = std::make_shared<Tables>();
};

/// The endings that `export_dungeon` knows, each with its dot.
std::vector<std::string_view> export_endings();
bool can_export_as(std::string_view file_name);

/// The file that `file_name`'s ending asks for, and then any that must lie beside it. Throws
/// InputError if the ending is unknown, or the dungeon is too large for the format.
Files export_dungeon(const Dungeon& dungeon, const std::string& file_name,
                     const ExportOptions& options = {});

/// What the user should know about that file before taking it elsewhere, if anything.
std::optional<std::string> note_on_export(const Dungeon& dungeon, const std::string& file_name,
                                          const ExportOptions& options);

} // namespace coverdisc::mapmaker
