#pragma once

#include "acorn/painter.hpp"
#include "ui/widgets.hpp"

#include <string>
#include <vector>

namespace coverdisc::acorn {

/// A box that has all the input until it is closed.
class Dialogue {
public:
    /// The space between a work area's edge and what is in it.
    static constexpr int margin = 8;

    Dialogue(std::string title, Rect work_area);
    /// Across the middle of the screen, and towards its top.
    Dialogue(std::string title, Size work_area);
    Dialogue(const Dialogue&) = delete;
    Dialogue& operator=(const Dialogue&) = delete;
    virtual ~Dialogue() = default;

    /// Its controls as they now stand.
    virtual ui::Widgets widgets() = 0;
    /// Draws whatever is not a control.
    virtual void paint(Painter& /*painter*/) const {}

    const std::string& title() const { return title_; }
    Rect work_area() const { return work_area_; }
    bool is_closed() const { return closed_; }
    void close() { closed_ = true; }

protected:
    Rect inside() const { return work_area_.inset(margin); }
    /// An action that closes the dialogue, and then does `next`, if given.
    ui::Action closing(ui::Action next = {});
    /// Adds `buttons` along the bottom, against the right, giving each its box.
    void add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const;

private:
    std::string title_;
    Rect work_area_;
    bool closed_ = false;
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
