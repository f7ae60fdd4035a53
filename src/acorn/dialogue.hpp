#pragma once

#include "acorn/painter.hpp"
#include "ui/dialogue.hpp"

#include <string>
#include <utility>
#include <vector>

namespace coverdisc::acorn {

/// A dialogue box, with a title bar.
class Dialogue : public ui::Dialogue {
public:
    /// The space between a work area's edge and what is in it.
    static constexpr int margin = 8;

    Dialogue(std::string title, Rect work_area);
    /// Across the middle of the screen, and towards its top.
    Dialogue(std::string title, Size work_area);

    /// Draws whatever is not a control.
    virtual void paint(Painter& /*painter*/) const {}

    const std::string& title() const { return title_; }

protected:
    void set_title(std::string title) { title_ = std::move(title); }
    Rect inside() const { return work_area().inset(margin); }
    /// Adds `buttons` along the bottom, against the right, giving each its box.
    void add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const;

private:
    std::string title_;
};

/// The desktop's error box.
class MessageBox final : public Dialogue {
public:
    MessageBox(const std::string& from, std::string message);

    ui::Widgets widgets() override;
    void paint(Painter& painter) const override;

private:
    std::string message_;
};

} // namespace coverdisc::acorn
