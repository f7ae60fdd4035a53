#include "risk/screens/dialogues/messages_dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

constexpr int message_rows = 19;
constexpr int message_columns = 35;

} // namespace

MessagesDialogue::MessagesDialogue(Connection& connection, Roster roster)
    : Dialogue("Messages", whole_screen), connection_(&connection), roster_(std::move(roster)) {}

Rect MessagesDialogue::page() const {
    return {inside().x, inside().y - 2, inside().width, message_rows * acorn::line_height + 4};
}

ui::Widgets MessagesDialogue::widgets() {
    ui::Widgets widgets;
    if (!connection_->game().seat) {
        add_buttons(widgets, {{{}, "Close", closing(), Key{KeyCode::enter}}});
        return widgets;
    }
    widgets.emplace_back(
        ui::Field{{page().x, page().bottom() + 3, page().width, acorn::control_height},
                  typed_,
                  Message::longest,
                  [this](std::string text) { typed_ = std::move(text); }});
    const auto send = [this] {
        if (text::trim(typed_).empty()) {
            close();
        } else {
            connection_->say(std::exchange(typed_, {}));
        }
    };
    add_buttons(widgets, {{{}, "Close", closing()}, {{}, "Send", send, Key{KeyCode::enter}}});
    return widgets;
}

void MessagesDialogue::paint(acorn::Painter& painter) const {
    using namespace acorn::colours;
    std::vector<Message> lines;
    for (const Message& message : connection_->game().messages) {
        for (std::string& line : ui::wrap(in_words(message, roster_), message_columns)) {
            lines.push_back({message.from, std::move(line)});
        }
    }
    painter.box(page(), white);
    Point at = page().top_left() + Point{2, 2};
    for (const auto& [from, line, number] :
         std::span{lines}.last(std::min<std::size_t>(lines.size(), message_rows))) {
        painter.fill({at.x, at.y, 6, acorn::line_height},
                     from == nobody ? light_grey : roster_[from].colour);
        painter.text(at + Point{9, 1}, line, from == nobody ? dark_blue : black);
        at.y += acorn::line_height;
    }
}

std::string in_words(const Message& message, const Roster& roster) {
    return message.from == nobody ? message.text : roster[message.from].name + ": " + message.text;
}

} // namespace coverdisc::risk
