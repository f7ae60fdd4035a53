#pragma once

#include "core/effect.hpp"
#include "ui/menu.hpp"

namespace coverdisc::ui {

/// Full screen, Screenshot and Quit, each of which adds its request to `effects`.
MenuItems window_items(Effects& effects);

} // namespace coverdisc::ui
