#pragma once

#include "acorn/dialogue.hpp"
#include "core/event.hpp"
#include "ui/form.hpp"
#include "ui/menu.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace coverdisc::acorn {

/// The menu and dialogue boxes that lie over a program's own screen.
class Desktop {
public:
    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        windows_.push_back({std::make_unique<Kind>(std::forward<Arguments>(arguments)...), {}});
        Window& window = windows_.back();
        window.form.show(window.dialogue->widgets());
    }
    void open_menu(std::string title, ui::MenuItems items, Point corner);
    void close_all();

    /// While true, the user's input belongs to the desktop.
    bool is_busy() const { return menu_ || !windows_.empty(); }
    /// Escape closes whatever is on top.
    void handle(const Event& event);
    void draw(Painter& painter) const;

private:
    struct Window {
        std::unique_ptr<Dialogue> dialogue;
        ui::Form form;
    };

    ui::Response respond(const Event& event);

    std::vector<Window> windows_; ///< The last is on top.
    std::optional<ui::Menu> menu_;
    std::string menu_title_;
};

} // namespace coverdisc::acorn
