#include "risk/screens/file_dialogues.hpp"

#include "acorn/look.hpp"
#include "formats/findings.hpp"
#include "formats/text.hpp"
#include "risk/save.hpp"
#include "risk/screens/liveries.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr int longest_name = 18;
constexpr int rows_shown = 8;

std::string standing(const Match& match) {
    const Game& game = match.game();
    if (const auto winner = game.winner()) {
        return fmt::format("{} won in round {}.", liveries[*winner].name, game.round());
    }
    return fmt::format("{} players, {}, {} to play.", game.players(),
                       game.round() == 0 ? "setting up" : fmt::format("round {}", game.round()),
                       liveries[game.player()].name);
}

} // namespace

SaveDialogue::SaveDialogue(std::string name, std::vector<StoredFile> existing,
                           std::function<void(std::string)> save)
    : Dialogue("Save as", Size{176, 68}), name_(std::move(name)), existing_(std::move(existing)),
      save_(std::move(save)) {}

ui::Widgets SaveDialogue::widgets() {
    const std::string name{text::trim(name_)};
    const bool is_taken = std::ranges::any_of(existing_, [&](const StoredFile& file) {
        return text::equal_ignoring_case(file.name, name);
    });
    const Rect field{inside().x, inside().y, inside().width, acorn::control_height};
    ui::Widgets widgets{ui::Field{field, name_, longest_name,
                                  [this](std::string typed) { name_ = std::move(typed); }},
                        ui::Label{field.moved({0, 21}), is_taken       ? "That name is in use."
                                                        : name.empty() ? "Type a name."
                                                                       : ""}};
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{},
                           is_taken ? "Replace" : "Save",
                           name.empty() ? ui::Action{} : closing([this, name] { save_(name); }),
                           Key{KeyCode::enter}}});
    return widgets;
}

OpenDialogue::OpenDialogue(const Board& board, std::vector<StoredFile> files,
                           std::function<void(StoredFile)> open)
    : Dialogue("Saved games", Size{304, 152}), board_(&board), files_(std::move(files)),
      open_(std::move(open)) {
    if (!files_.empty()) {
        choose(0);
    }
}

void OpenDialogue::choose(int index) {
    chosen_ = index;
    try {
        summary_ = standing(read_save(*board_, files_[index]));
    } catch (const InputError&) {
        summary_ = "This one cannot be played. Open it to see why.";
    }
}

ui::Widgets OpenDialogue::widgets() {
    ui::List list{{inside().x, inside().y, inside().width, rows_shown * acorn::row_height},
                  acorn::row_height,
                  {},
                  chosen_,
                  [this](int index) { choose(index); }};
    for (const StoredFile& file : files_) {
        const std::string name = ui::shortened(file.name, longest_name);
        list.rows.push_back(name + std::string(longest_name + 1 - text::length(name), ' ') +
                            file.date);
    }
    ui::Widgets widgets{
        list, ui::Label{{inside().x, list.box.bottom() + 7, inside().width, 20}, summary_}};

    std::vector<ui::Button> buttons;
    if (std::ssize(files_) > rows_shown) {
        const int next_page = list.first_shown() + rows_shown;
        buttons.push_back(
            {{},
             "More",
             [this, next_page] { choose(next_page < std::ssize(files_) ? next_page : 0); },
             Key::typing('m')});
    }
    buttons.push_back({{}, "Cancel", closing()});
    buttons.push_back(
        {{},
         "Open",
         files_.empty() ? ui::Action{} : [open = open_, file = files_[chosen_]] { open(file); },
         Key{KeyCode::enter}});
    add_buttons(widgets, std::move(buttons));
    return widgets;
}

} // namespace coverdisc::risk
