#include "acorn/file_dialogues.hpp"

#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

constexpr int longest_name = 20;
constexpr int name_column = 17;
constexpr int rows_shown = 8;

} // namespace

NameDialogue::NameDialogue(std::string title, std::string verb,
                           std::function<void(std::string)> then, std::vector<StoredFile> existing)
    : Dialogue(std::move(title), Size{256, 68}), verb_(std::move(verb)), then_(std::move(then)),
      existing_(std::move(existing)) {}

ui::Widgets NameDialogue::widgets() {
    const std::string name{text::trim(name_)};
    const bool is_taken = std::ranges::count(existing_, name, &StoredFile::name) > 0;
    const Rect field{inside().x, inside().y, inside().width, control_height};
    ui::Widgets widgets{ui::Field{field, name_, longest_name,
                                  [this](std::string typed) { name_ = std::move(typed); }},
                        ui::Label{field.moved({0, 21}), is_taken ? "That name is in use." : ""}};
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{},
                           is_taken ? "Replace" : verb_,
                           ui::only_if(!name.empty(), closing([this, name] { then_(name); })),
                           Key{KeyCode::enter}}});
    return widgets;
}

OpenDialogue::OpenDialogue(std::string title, std::vector<StoredFile> files,
                           std::function<void(StoredFile)> open, Summarise summarise)
    : Dialogue(std::move(title), Size{308, 152}), files_(std::move(files)), open_(std::move(open)),
      summarise_(std::move(summarise)) {}

ui::Widgets OpenDialogue::widgets() {
    const Rect box{inside().x, inside().y, inside().width - row_height, rows_shown * row_height};
    ui::List list{box, row_height, {}, chosen_, [this](int index) { chosen_ = index; }};
    for (const StoredFile& file : files_) {
        const std::string name = ui::shortened(file.name, name_column);
        list.rows.push_back(name + std::string(name_column + 1 - text::length(name), ' ') +
                            file.date);
    }
    std::string summary;
    if (files_.empty()) {
        summary = "Nothing has been saved yet.";
    } else if (summarise_) {
        summary = summarise_(files_[chosen_]);
    }
    ui::Widgets widgets{list, list.scroll_bar(row_height),
                        ui::Label{{box.x, box.bottom() + 7, inside().width, 20}, summary}};
    // Opening may close every dialogue, this one among them, so the action keeps its own copies.
    const auto open = [&] {
        return [this, open = open_, file = files_[chosen_]] {
            close();
            open(file);
        };
    };
    add_buttons(widgets,
                {{{}, "Cancel", closing()},
                 {{}, "Open", files_.empty() ? ui::Action{} : open(), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::acorn
