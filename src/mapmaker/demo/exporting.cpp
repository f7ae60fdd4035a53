// The demo's exports.

#include "formats/base/findings.hpp"
#include "formats/base/typed.hpp"
#include "mapmaker/demo/demo.hpp"

#include <fmt/core.h>

namespace coverdisc::mapmaker {
namespace {

constexpr const char* players = " for players";

} // namespace

std::vector<ui::ExportForm::Format> Demo::export_formats() const {
    std::vector<ui::ExportForm::Format> formats{
        {"Picture", ".png"},          {"Picture for players", ".png", players},
        {"Page to print", ".html"},   {"Page for players", ".html", players},
        {"Drawing (SVG)", ".svg"},    {"Drawing for players", ".svg", players},
        {"Universal VTT", ".dd2vtt"}, {"Tiled (XML)", ".tmx"},
        {"Tiled (JSON)", ".tmj"},     {"Text", ".txt"},
        {"Saved map (JSON)", ".json"}};
    for (const GameExport& game : games_) {
        formats.push_back({game.label, ".zip", game.remark});
    }
    return formats;
}

void Demo::offer_export(std::optional<int> format) {
    const std::optional<Stock>& stock = dungeon().stock;
    // A stocked map is not named by its seed, which would tell the players its secrets.
    const std::string failing_that = stock && !stock->title.empty()
                                         ? stock->title
                                         : fmt::format("Dungeon {}", dungeon().settings.seed);
    export_form_.begin(name_.empty() ? failing_that : name_, format);
    show_export_box(export_form_);
}

void Demo::export_as(int format, const std::string& name) {
    const std::vector<ui::ExportForm::Format> formats = export_formats();
    ExportOptions options = export_options_;
    options.style = style_;
    options.marks_first_room = marks_first_room_;
    options.is_for_players = formats[format].remark == players;
    if (options.title.empty() && (!dungeon().stock || dungeon().stock->title.empty())) {
        options.title = name_;
    }
    const auto game = format + std::ssize(games_) - std::ssize(formats);
    notice_ = "Exporting…";
    // The work has a copy, since the map may be dug again meanwhile.
    requests_.compute(
        [copy = whole_level(), name, options, make = game >= 0 ? games_[game].make : nullptr] {
            return make ? Files{{name, make(copy, name.substr(0, name.rfind('.')), options)}}
                        : export_dungeon(copy, name, options);
        },
        [this](Computed<Files>& files) {
            notice_.clear();
            try {
                export_folder_.write(
                    files.take(),
                    [this](const std::string& question, const ui::Action& replace) {
                        ask_to_replace(question, replace);
                    },
                    [this](const std::string& news) { alert(news); });
            } catch (const std::runtime_error& error) {
                alert(error.what());
            }
        });
}

void Demo::ask_for_number(const std::string& what, Range range,
                          const std::function<void(int)>& set) {
    ask(fmt::format("{}, {} to {}", what, range.least, range.most), "Set",
        [this, range, set](const std::string& typed) {
            if (const auto number = typed::number<int>(typed); number && range.contains(*number)) {
                set(*number);
            } else {
                alert(fmt::format("“{}” is not a whole number from {} to {}.", typed, range.least,
                                  range.most));
            }
        });
}

ui::MenuItems Demo::export_items() {
    static constexpr int page = 2;
    const auto size = export_options_.cell_size;
    return {{"Export…", when_dug([this] { offer_export(std::nullopt); }), Key::with_ctrl('e')},
            {"Page to Print…", when_dug([this] { offer_export(page); }), Key::with_ctrl('g')},
            {fmt::format("Levels: {}…", export_options_.levels),
             [this] {
                 ask_for_number("Levels to export", {1, most_levels},
                                [this](int n) { export_options_.levels = n; });
             }},
            {.label = size ? fmt::format("Cell Size: {}…", *size) : "Cell Size…",
             .action =
                 [this] {
                     ask_for_number("Pixels to a cell", {1, largest_exported_cell},
                                    [this](int n) { export_options_.cell_size = n; });
                 },
             .ends_group = true}};
}

} // namespace coverdisc::mapmaker
