#pragma once

#include "core/program.hpp"
#include "shell/open/fonts.hpp"
#include "shell/viewer/viewable.hpp"

#include <memory>

namespace coverdisc::shell {

/// Shows pictures or text on their own machine's screen.
std::unique_ptr<Program> make_viewer(Viewable viewable, MachineFonts fonts);

} // namespace coverdisc::shell
