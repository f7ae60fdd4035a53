// Controls as plain values. A screen lists them afresh from its own state after each event; a Form
// gives them behaviour, and a machine gives them a look.
#pragma once

#include "core/key.hpp"
#include "formats/geometry.hpp"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace coverdisc::ui {

using Action = std::function<void()>;

enum class Align { left, centre, right };

/// Text, wrapped to its box.
struct Label {
    Rect box;
    std::string text;
    Align align = Align::left;
};

struct Button {
    Rect box;
    std::string label;
    Action action; ///< Without one, the button is greyed out.
    std::optional<Key> shortcut;
    bool selected = false; ///< Stays pushed in, as one of a set of choices.

    bool is_default() const { return shortcut == Key{KeyCode::enter}; }
};

/// One of a few options, stepped through with an arrow at either end.
struct Chooser {
    Rect box;
    std::vector<std::string> options;
    int value = 0;
    std::function<void(int)> on_change;
};

struct Slider {
    Rect box;
    int least = 0;
    int most = 0;
    int value = 0;
    std::function<void(int)> on_change;
};

/// One line of text that can be edited.
struct Field {
    Rect box;
    std::string text;
    int longest = 0;
    std::function<void(std::string)> on_change;
};

/// Rows to choose from, shown a page at a time.
struct List {
    Rect box;
    int row_height = 1;
    std::vector<std::string> rows;
    int value = 0;
    std::function<void(int)> on_change;

    int rows_per_page() const { return std::max(1, box.height / row_height); }
    int first_shown() const { return value - value % rows_per_page(); }
};

using Widget = std::variant<Label, Button, Chooser, Slider, Field, List>;
using Widgets = std::vector<Widget>;

/// What a look needs to know beyond the widget itself.
struct WidgetState {
    bool focused = false;
    bool pressed = false;
    int caret = 0; ///< In characters, for a focused Field.
};

} // namespace coverdisc::ui
