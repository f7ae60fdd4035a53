#include "shell/launcher/settings_dialogue.hpp"

#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

constexpr int label_width = 80;
constexpr int row_pitch = 20;
constexpr int scales_offered = 8;

std::string names_of(const std::vector<std::string>& paths) {
    std::string names;
    for (const std::string& path : paths) {
        names += (names.empty() ? "" : ", ") + path.substr(path.rfind('/') + 1);
    }
    return names.empty() ? "Built in" : text::printable(names);
}

} // namespace

SettingsDialogue::SettingsDialogue(Settings& settings, bool& sound, Requests requests)
    : Dialogue("Settings", Size{264, 156}), settings_(&settings), sound_(&sound),
      requests_(std::move(requests)) {}

ui::Widgets SettingsDialogue::widgets() {
    ui::Widgets widgets;
    int y = inside().y - row_pitch;
    const auto next_row = [&](const std::string& label) {
        y += row_pitch;
        widgets.emplace_back(ui::Label{{inside().x, y + 4, label_width, acorn::cell}, label});
        return Rect{inside().x + label_width, y, inside().width - label_width,
                    acorn::control_height};
    };

    std::vector<std::string> scales{"To fit"};
    for (int n = 1; n <= std::max(scales_offered, settings_->scale.value_or(0)); ++n) {
        scales.push_back(fmt::format("{}:1", n));
    }
    widgets.emplace_back(
        ui::Chooser{next_row("Scale"), scales, settings_->scale.value_or(0),
                    [this](int n) { settings_->scale = n > 0 ? std::optional{n} : std::nullopt; }});
    widgets.emplace_back(ui::CheckBox{next_row(""), "Full screen", requests_.is_full_screen(),
                                      [this](bool) { requests_.toggle_full_screen(); }});
    widgets.emplace_back(
        ui::CheckBox{next_row(""), "Sound", *sound_, [this](bool on) { *sound_ = on; }});
    widgets.emplace_back(
        ui::Chooser{next_row("MapMaker"),
                    {"On the Mac", "On the Acorn"},
                    settings_->is_mapmaker_on_mac ? 0 : 1,
                    [this](int machine) { settings_->is_mapmaker_on_mac = machine == 0; }});

    const Rect names = next_row("Fonts").moved({0, 4});
    widgets.emplace_back(
        ui::Label{names, ui::shortened(names_of(settings_->fonts), names.width / acorn::cell)});
    const Rect buttons = next_row("").moved({0, -4});
    ui::add_row(widgets,
                {{{}, "Add…", closing(requests_.choose_fonts)},
                 {{},
                  "Reset",
                  ui::only_if(!settings_->fonts.empty(), [this] { settings_->fonts.clear(); })}},
                buttons, 6, [&](const std::string&) { return (buttons.width - 6) / 2; });

    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::shell::launcher
