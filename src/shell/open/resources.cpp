#include "shell/open/resources.hpp"

#include "formats/base/text.hpp"
#include "formats/mac/colour_icons.hpp"
#include "formats/mac/font.hpp"
#include "formats/mac/icon_family.hpp"
#include "formats/mac/icons.hpp"
#include "formats/mac/pixel_map.hpp"
#include "formats/mac/resource_text.hpp"
#include "shell/open/drawings.hpp"
#include "shell/readers/file_format.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::shell {
namespace {

/// Sixteen to a row, in the order of their codes, leaving out the rows that have none.
Image font_sheet(const mac::ResourceFile& file, const mac::Resource& resource) {
    constexpr int in_a_row = 16;
    constexpr int gap = 2;
    const mac::Font font = mac::read_font(file.contents(resource), file.path_of(resource));
    Size cell{1, 1};
    std::vector<int> rows;
    for (int code = 0; code < 256; ++code) {
        if (const auto& glyph = font.glyphs[code]) {
            cell = {std::max(cell.width, glyph->dots.width() + 2 * gap),
                    glyph->dots.height() + 2 * gap};
            if (rows.empty() || rows.back() != code / in_a_row) {
                rows.push_back(code / in_a_row);
            }
        }
    }
    const Size size{in_a_row * cell.width, static_cast<int>(rows.size()) * cell.height};
    if (static_cast<std::uint64_t>(size.width) * size.height > mac::most_picture_pixels) {
        throw InputError(file.path_of(resource), "", "the font's characters are too large");
    }
    Image sheet{size, mac::white_pixel};
    for_each_point({0, 0, in_a_row, static_cast<int>(rows.size())}, [&](Point place) {
        if (const auto& glyph = font.glyphs[rows[place.y] * in_a_row + place.x]) {
            const Rect box = Rect::at({place.x * cell.width, place.y * cell.height}, cell)
                                 .centred(glyph->dots.size());
            for_each_point(glyph->dots.bounds(), [&](Point p) {
                if (glyph->dots[p] != 0) {
                    sheet[box.top_left() + p] = mac::black_pixel;
                }
            });
        }
    });
    return sheet;
}

Image best_of_family(const mac::ResourceFile& file, const mac::Resource& resource) {
    return mac::IconFamily{file.contents(resource), file.path_of(resource)}.best();
}

Picture pict_resource(const mac::ResourceFile& file, const mac::Resource& resource) {
    quickdraw::Pict pict =
        draw_pict(file.contents(resource), file.path_of(resource), file.all().size());
    for (const Finding& fault : pict.faults) {
        if (fault.level == Finding::Level::error) {
            throw InputError(fault.file, fault.where, fault.message);
        }
    }
    return {std::move(pict.image), pict.dots_per_inch};
}

struct ResourceType {
    std::string_view type;
    std::string_view description;
    Image (*picture)(const mac::ResourceFile&, const mac::Resource&) = nullptr;
    std::string (*text)(Reader) = nullptr;
};

constexpr std::string_view sound_type = "snd ";
constexpr std::string_view pict_type = "PICT";

// NOLINTNEXTLINE(*-avoid-c-arrays): std::array would have to be told how many rows there are.
constexpr ResourceType resource_types[]{
    {"ICON", "icon", mac::read_icon},
    {"ICN#", "Finder icon", mac::read_icon},
    {"icl4", "Finder icon in 16 colours", mac::read_icon},
    {"icl8", "Finder icon in 256 colours", mac::read_icon},
    {"ics#", "small icon", mac::read_icon},
    {"ics4", "small icon in 16 colours", mac::read_icon},
    {"ics8", "small icon in 256 colours", mac::read_icon},
    {"icm#", "mini icon", mac::read_icon},
    {"icm4", "mini icon in 16 colours", mac::read_icon},
    {"icm8", "mini icon in 256 colours", mac::read_icon},
    {"icns", "icon family", best_of_family},
    {"SICN", "list of small icons", mac::read_icon_list},
    {"cicn", "colour icon", mac::read_colour_icon},
    {"CURS", "cursor", mac::read_cursor},
    {"crsr", "colour cursor", mac::read_colour_cursor},
    {"PAT ", "pattern", mac::read_icon_list},
    {"PAT#", "list of patterns", mac::read_icon_list},
    {"ppat", "colour pattern", mac::read_colour_pattern},
    {"clut", "colour table", mac::read_swatches},
    {"pltt", "palette", mac::read_swatches},
    {"actb", "alert's colours", mac::read_swatches},
    {"cctb", "control's colours", mac::read_swatches},
    {"dctb", "dialogue's colours", mac::read_swatches},
    {"wctb", "window's colours", mac::read_swatches},
    {"FONT", "bitmap font", font_sheet},
    {"NFNT", "bitmap font", font_sheet},

    {"TEXT", "text", nullptr, mac::read_text_resource},
    {"STR ", "string", nullptr, mac::read_string_resource},
    {"mstr", "name of a menu or its item", nullptr, mac::read_string_resource},
    {"STR#", "list of strings", nullptr, mac::read_string_list},
    {"MENU", "menu", nullptr, mac::read_menu},
    {"vers", "version", nullptr, mac::read_version},
    {"DITL", "list of dialogue items", nullptr, mac::read_dialogue_items},
    {"DLOG", "dialogue box", nullptr, mac::read_dialogue_template},
    {"ALRT", "alert", nullptr, mac::read_alert_template},
    {"WIND", "window", nullptr, mac::read_window_template},
    {"CNTL", "control", nullptr, mac::read_control_template},
    {"BNDL", "bundle", nullptr, mac::read_bundle},
    {"FREF", "file reference", nullptr, mac::read_file_reference},
    {"MBAR", "menu bar", nullptr, mac::read_menu_bar},
    {"acur", "animated cursor", nullptr, mac::read_animated_cursor},
    {"FOND", "font family", nullptr, mac::read_font_family},
    {"TMPL", "ResEdit template", nullptr, mac::read_editor_template},
    {"SIZE", "memory size", nullptr, mac::read_memory_sizes},

    {pict_type, "picture"},
    {sound_type, "sound"},

    {"CODE", "code segment"},
    {"DRVR", "driver or desk accessory"},
    {"INIT", "start-up code"},
    {"PACK", "package of code"},
    {"PTCH", "system patch"},
    {"FKEY", "function key's code"},
    {"cdev", "control panel's code"},
    {"CDEF", "control's code"},
    {"LDEF", "list's code"},
    {"MDEF", "menu's code"},
    {"WDEF", "window's code"},
    {"XCMD", "HyperCard command"},
    {"XFCN", "HyperCard function"},
    {"cfrg", "list of code fragments"},
    {"DATA", "program's data"},
    {"sfnt", "TrueType font"},
    {"pnot", "preview's details"},
    {"CREL", "code's relocations"},
    {"DREL", "data's relocations"},
    {"ZERO", "program's blank data"},
    {"PROC", "piece of code"},
    {"MPSR", "MPW's window settings"},
    {"FOBJ", "Finder's folder"},
    {"hfdr", "Finder's balloon help"},
    {"hrct", "rectangle's balloon help"},
    {"hwin", "window's balloon help"},
    {"nrct", "list of rectangles"},
    {"styl", "text styles"},
    {"KCHR", "keyboard layout"},
    {"PREC", "print record"},
    {"alis", "alias"},
    {"aete", "AppleScript dictionary"},
    {"hmnu", "menu's balloon help"},
    {"hdlg", "dialogue's balloon help"},
    {"mctb", "menu's colours"},
};

ResourceType row_for(std::string_view type) {
    const auto* const row = std::ranges::find(resource_types, type, &ResourceType::type);
    return row == std::end(resource_types) ? ResourceType{} : *row;
}

} // namespace

ResourceSort resource_sort(std::string_view type) {
    if (const ResourceType row = row_for(type); row.picture != nullptr || row.text != nullptr) {
        return row.picture != nullptr ? ResourceSort::picture : ResourceSort::text;
    }
    if (type == pict_type) {
        return ResourceSort::picture;
    }
    return type == sound_type ? ResourceSort::sound : ResourceSort::other;
}

std::string_view resource_description(std::string_view type) {
    return row_for(type).description;
}

std::optional<Picture> resource_picture(const mac::ResourceFile& file,
                                        const mac::Resource& resource) {
    if (resource.type == pict_type) {
        return pict_resource(file, resource);
    }
    const ResourceType row = row_for(resource.type);
    // An empty FONT is there to give its family a name.
    if (row.picture == nullptr || resource.data.empty()) {
        return std::nullopt;
    }
    Picture picture{row.picture(file, resource), mac_dots};
    // An empty table of colours asks for the usual ones.
    return picture.image.bounds().empty() ? std::nullopt : std::optional{std::move(picture)};
}

std::optional<std::string> resource_text(const mac::ResourceFile& file,
                                         const mac::Resource& resource) {
    const ResourceType row = row_for(resource.type);
    return row.text != nullptr ? std::optional{row.text(file.open(resource))} : std::nullopt;
}

std::optional<mac::Sound> resource_sound(const mac::ResourceFile& file,
                                         const mac::Resource& resource) {
    return resource.type == sound_type ? std::optional{mac::read_sound(file.open(resource))}
                                       : std::nullopt;
}

std::string resource_words(const mac::ResourceFile& file, const mac::Resource& resource) {
    try {
        return resource.type == pict_type
                   ? quickdraw::survey_pict(file.contents(resource), "").words
                   : resource_text(file, resource).value_or("");
    } catch (const InputError&) {
        return "";
    }
}

std::vector<ResourceGroup> group_by_type(const mac::ResourceFile& file) {
    std::map<std::pair<std::string, std::string>, ResourceGroup> by_type;
    for (const mac::Resource& resource : file.all()) {
        ResourceGroup& group = by_type[{text::lower_case(resource.type), resource.type}];
        group.type = resource.type;
        group.resources.push_back(&resource);
    }
    std::vector<ResourceGroup> groups;
    for (auto& [key, group] : by_type) {
        std::ranges::stable_sort(group.resources, {}, &mac::Resource::id);
        groups.push_back(std::move(group));
    }
    return groups;
}

std::string describe_sound(const mac::Sound& sound) {
    return fmt::format("{:.2f} seconds, {} Hz, {} bits{}",
                       static_cast<double>(sound.frames()) / sound.samples_per_second,
                       sound.samples_per_second, sound.bits,
                       sound.channels > 1 ? fmt::format(", {} channels", sound.channels) : "");
}

} // namespace coverdisc::shell
