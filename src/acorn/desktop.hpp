#pragma once

#include "acorn/dialogue.hpp"
#include "acorn/menu_tree.hpp"
#include "formats/modern/json_output.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace coverdisc::acorn {

/// Where `event` asks for the menu to open, if it does: by the pointer for the Menu button, and at
/// `for_keyboard` for F10.
std::optional<Point> menu_request(const Event& event, Point for_keyboard, Mode mode = mode_13);

/// The menu and dialogue boxes that lie over a program's own screen.
class Desktop {
public:
    explicit Desktop(Mode mode = mode_13) : mode_(mode) {}

    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        show(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }
    void show(std::unique_ptr<Dialogue> dialogue);
    /// Any choice closes it.
    void open_menu(std::string title, const ui::MenuItems& items, Point corner);
    /// A choice with Adjust leaves it open, with whatever `list` then gives.
    void open_menu_tree(std::string title, std::function<MenuEntries()> list, Point corner);
    /// Runs the action, or opens the box, whose shortcut `event` presses. False if there is none.
    bool press_shortcut(const MenuEntries& entries, const Event& event);
    void close_menu() { menu_.reset(); }
    void close_all();
    /// For when what a dialogue box shows has changed without any input.
    void refresh() { dialogues_.refresh(); }

    /// While true, the user's input belongs to the desktop.
    bool is_busy() const { return menu_ || has_dialogue(); }
    bool has_dialogue() const { return !dialogues_.empty(); }
    std::optional<std::string> dialogue_title() const {
        return has_dialogue() ? std::optional{dialogues_.layers().back().dialogue->title()}
                              : std::nullopt;
    }
    /// Whether a field has the caret.
    bool wants_text() const;
    void handle(const Event& event);
    void draw(Painter& painter) const;
    /// `menus` and `dialogue`, with where to click each item and control.
    JsonObject state() const;
    /// Its dialogue boxes, front first, for the `windows` of a script's `state`.
    JsonArray window_states() const;

private:
    void pass_to_menu(const Event& event);
    /// The dialogue box that has the keyboard, which may hang from the menu. Nulls if none has.
    std::pair<const Dialogue*, const ui::Form*> top_box() const;

    Mode mode_;
    ui::DialogueStack<Dialogue> dialogues_;
    /// A choice may close it, so it is also held while it handles an event.
    std::shared_ptr<MenuTree> menu_;
    bool can_list_menu_again_ = false;
};

} // namespace coverdisc::acorn
