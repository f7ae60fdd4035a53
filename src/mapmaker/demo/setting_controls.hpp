// Every setting as something to turn, for either machine to lay out in its own way.
#pragma once

#include "mapmaker/demo/dungeon_model.hpp"
#include "ui/widgets.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

struct SettingControl {
    enum class Kind { slider, check_box, typed };

    Kind kind = Kind::slider;
    std::string label; ///< Short, and clear under its group's heading.
    std::string name;  ///< As the original has it.
    std::string value;
    std::string range;

    /// The slider's or check box's own positions, which for some are not the values themselves.
    Range travel;
    int position = 0;
    std::function<void(int)> move; ///< Empty while the setting has no effect.
    /// Takes a value that has been typed. False if it is no number.
    std::function<bool(const std::string&)> enter;

    ui::Slider slider(Rect box) const { return {box, travel.least, travel.most, position, move}; }
    ui::CheckBox check_box(Rect box) const { return {box, label, position != 0, move}; }
};

struct SettingGroup {
    std::string heading;
    std::vector<SettingControl> controls;
};

std::vector<SettingGroup> controls_of(DungeonModel& model);
SettingControl seed_control(DungeonModel& model);

} // namespace coverdisc::mapmaker
