#include "risk/screens/dialogues/hand_over_dialogue.hpp"

#include "acorn/colours.hpp"
#include "risk/screens/panel.hpp"

#include <utility>

namespace coverdisc::risk {
namespace {

constexpr Rect over_panel{0, panel::bounds.y + acorn::title_height + 1, panel::bounds.width,
                          panel::bounds.height - acorn::title_height - 1};

} // namespace

HandOverDialogue::HandOverDialogue(PlayerStyle player)
    : Dialogue("Change places", over_panel), player_(std::move(player)) {}

ui::Widgets HandOverDialogue::widgets() {
    const Rect ready = work_area().centred({acorn::button_width("Ready"), acorn::control_height});
    return {
        ui::Button{{work_area().right() - ready.width - margin, ready.y, ready.width, ready.height},
                   "Ready",
                   closing(),
                   Key{KeyCode::enter}}};
}

void HandOverDialogue::paint(acorn::Painter& painter) const {
    const acorn::Colour ink = acorn::colours::ink_on(player_.colour);
    painter.fill(work_area(), player_.colour);
    const Rect line{inside().x, inside().y + 2, inside().width - 64, acorn::line_height};
    painter.text(line, "Over to " + player_.full_name, ink, ui::Align::left);
    painter.text(line.moved({0, 14}), "The others should look away", ink, ui::Align::left);
}

} // namespace coverdisc::risk
