#include "risk/editor/editor.hpp"

#include "acorn/look.hpp"
#include "core/overloaded.hpp"
#include "risk/editor/balance_dialogue.hpp"
#include "risk/editor/canvas.hpp"
#include "risk/editor/dialogues.hpp"
#include "risk/editor/help_pages.hpp"
#include "risk/editor/regions_dialogue.hpp"
#include "risk/editor/state_json.hpp"
#include "risk/editor/toolbar.hpp"
#include "ui/window_items.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

constexpr const char* application = "Map editor";
constexpr Point above_menu_button{acorn::screen_size.width, 50};
constexpr int frames_before_autosave = 5 * frames_per_second;

} // namespace

Editor::Editor(Original original, EditorOptions options)
    : name_(original.folder), is_copy_(original.is_copy), options_(std::move(options)),
      document_(std::move(original)) {}

Effects Editor::step(const Event& event) {
    if (id_answered_by(event)) {
        requests_.take_answer(event);
    } else if (std::holds_alternative<event::Closing>(event)) {
        tools_.finish_stroke();
        autosave();
    } else if (std::holds_alternative<event::Checkpoint>(event)) {
        autosave();
    } else if (trial_) {
        step_trial(trial_, event);
    } else {
        std::visit(Overloaded{[&](const event::Started&) { begin(); },
                              [&](const event::Woken&) { autosave(); },
                              [&](const auto&) { handle(event); }},
                   event);
    }
    if (trial_ && trial_->is_over()) {
        trial_.reset();
    }
    if (options_.autosave && !trial_ && has_unsaved_work() &&
        autosaved_ != document_.history().now() && !std::exchange(is_autosave_due_, true)) {
        effects_.emplace_back(effect::WakeAfter{frames_before_autosave});
    }
    toolbar_.show(buttons());
    return std::exchange(effects_, {});
}

Image Editor::picture() const {
    if (trial_) {
        return trial_->picture();
    }
    acorn::Screen screen{options_.game.font};
    acorn::Painter painter{screen};
    draw_canvas(painter, tools_);
    toolbar::draw(painter, tools_, document_.findings());
    draw_form(painter, toolbar_);
    desktop_.draw(painter);
    return screen.picture();
}

PointerShape Editor::pointer() const {
    return acorn::arrow_pointer();
}

std::string Editor::title() const {
    return fmt::format("{}: {}", application, name_);
}

std::string Editor::state() const {
    return state_json(document_, tools_, trial_ ? trial_->state() : "null");
}

void Editor::begin() {
    if (options_.autosave) {
        look_for_unsaved_work();
    } else {
        explain_copy();
    }
}

void Editor::explain_copy() {
    if (is_copy_) {
        say("The original is never changed. Save will make a copy, in " + options_.path);
    }
}

void Editor::step_trial(const std::shared_ptr<Trial>& trial, const Event& event) {
    for (Effect& effect : trial->step(event)) {
        if (!trial->is_over() || is_request(effect)) {
            requests_.forward(std::move(effect),
                              [this, trial](const Event& answer) { step_trial(trial, answer); });
        }
    }
}

void Editor::handle(const Event& event) {
    if (tools_.continue_stroke(event)) {
        return;
    }
    if (desktop_.is_busy()) {
        if (const auto action = ui::match_shortcut(window_items(), event)) {
            (*action)();
        } else {
            desktop_.handle(event);
        }
    } else if (const auto action = ui::match_shortcut(menu_items(), event)) {
        (*action)();
    } else if (const auto corner = acorn::menu_request(event, above_menu_button)) {
        desktop_.open_menu(application, menu_items(), *corner);
    } else if (const auto key = shortcut_in(event); !key || !tools_.handle_key(*key)) {
        if (const ui::Response response = toolbar_.handle(event)) {
            (*response)();
        } else {
            tools_.handle_mouse(event);
        }
    }
}

ui::Widgets Editor::buttons() {
    return toolbar::widgets(
        tools_,
        {.edit_territory = [this] { desktop_.open<TerritoryDialogue>(tools_); },
         .edit_regions = [this] { desktop_.open<RegionsDialogue>(tools_); },
         .show_findings = [this] { show_findings(); },
         .menu = [this] { desktop_.open_menu(application, menu_items(), above_menu_button); }});
}

/// The items whose keys work even while a dialogue box is open.
ui::MenuItems Editor::window_items() {
    ui::MenuItems items = ui::window_items(effects_);
    items.back().action = [this] { quit(); };
    return items;
}

ui::MenuItems Editor::menu_items() {
    const History& history = document_.history();
    const auto help = [this] { desktop_.open<acorn::HelpBook>("How to make a map", help_pages()); };
    ui::MenuItems items{
        {"Help", help, Key{KeyCode::f1}},
        {"Undo", ui::only_if(history.can_undo(), [this] { tools_.undo(); }), Key::with_ctrl('z')},
        {"Redo", ui::only_if(history.can_redo(), [this] { tools_.redo(); }), Key::with_ctrl('y'),
         false, true},
        {"Zoom in", [this] { tools_.zoom_by(1); }, Key::typing('+')},
        {"Zoom out", [this] { tools_.zoom_by(-1); }, Key::typing('-')},
        {"Map size…", [this] { desktop_.open<SizeDialogue>(tools_); }},
        {"One-way links", [this] { tools_.toggle_one_way(); }, {}, tools_.links_one_way(), true},
        {"Faults…", [this] { show_findings(); }, Key{KeyCode::f4}},
        {"Try a game", [this] { try_a_game(); }, Key{KeyCode::f5}},
        {"Balance…", [this] { test_balance(); }, Key{KeyCode::f6}},
        {"Save", [this] { save({}); }, Key::with_ctrl('s')},
        {"Export…", ui::only_if(options_.pack != nullptr, [this] { offer_export(); }),
         Key::with_ctrl('e'), false, true}};
    std::ranges::move(window_items(), std::back_inserter(items));
    return items;
}

void Editor::show_findings() {
    if (const Findings& findings = document_.findings(); findings.empty()) {
        tools_.tell("Nothing is wrong with this map.");
    } else {
        desktop_.open<FindingsDialogue>(tools_, findings);
    }
}

/// Null, once it has said why, if the map has errors.
const Map* Editor::playable_map() {
    const Map& map = document_.map();
    const auto error = std::ranges::find(map.findings, Finding::Level::error, &Finding::level);
    if (error != map.findings.end()) {
        show_error(
            fmt::format("It cannot be played yet. The {}: {}.", error->where, error->message));
        return nullptr;
    }
    return &map;
}

void Editor::test_balance() {
    if (const Map* const map = playable_map()) {
        tools_.tell("Playing games…");
        requests_.compute([board = map->board] { return simulate(board, balance_test(board)); },
                          [this, board = map->board](Computed<Tally>& tally) {
                              tools_.tell("");
                              desktop_.open<BalanceDialogue>(board, tally.take());
                          });
    }
}

void Editor::try_a_game() {
    const Map* const map = playable_map();
    if (map == nullptr) {
        return;
    }
    // A program has one timer, and the game will be using it.
    autosave();
    trial_ = std::make_shared<Trial>(*map, options_.game);
    ++options_.game.seed;
    step_trial(trial_, event::Started{});
}

void Editor::show_error(const std::string& message) {
    desktop_.open<acorn::ErrorBox>(application, message);
}

void Editor::say(const std::string& message) {
    desktop_.open<acorn::MessageBox>(application, message);
}

} // namespace coverdisc::risk::editor
