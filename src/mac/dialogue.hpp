#pragma once

#include "formats/modern/json_output.hpp"
#include "mac/screen.hpp"
#include "ui/dialogue.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::mac {

/// A modal dialogue.
class Dialogue : public ui::Dialogue {
public:
    static constexpr int margin = 10;

    /// The title is not shown: it names the dialogue in a script's `state`.
    Dialogue(std::string title, Rect content);
    /// Across the middle of the screen, and towards its top.
    Dialogue(std::string title, Size content);

    const std::string& title() const { return title_; }
    /// What it adds to its entry there.
    virtual JsonObject state() const { return {}; }
    /// With its frame, which is the double one unless these two say otherwise.
    virtual Rect whole() const;
    virtual void draw_frame(Screen& screen) const;

    /// These draw whatever is not a control, before the controls and after them.
    virtual void paint(Screen& /*screen*/) const {}
    virtual void paint_over(Screen& /*screen*/) const {}

    // It is told of these as well as its controls.
    virtual void double_click(Point /*at*/) {}
    virtual void type(char32_t /*character*/) {}

protected:
    Rect inside() const { return work_area().inset(margin); }
    /// Adds `buttons` along the bottom, against the right, giving each its box.
    void add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const;

private:
    std::string title_;
};

/// An icon, a message, and an OK button or some others.
class Alert final : public Dialogue {
public:
    enum class Kind { note, caution, stop };

    /// Each of the `answers` closes it before its action, if it has one.
    Alert(Kind kind, std::string message, std::vector<ui::Button> answers = {});

    JsonObject state() const override { return {{"message", message_}}; }
    ui::Widgets widgets() override;
    void paint(Screen& screen) const override;

private:
    Kind kind_;
    std::string message_;
    std::vector<ui::Button> answers_;
};

struct About {
    std::string name;
    std::string icon; ///< Its name in roms-free/mac/icons.txt.
    std::string credit;
    std::string hints;
};

class AboutBox final : public Dialogue {
public:
    explicit AboutBox(About about);

    Rect whole() const override;
    void draw_frame(Screen& screen) const override;
    ui::Widgets widgets() override;
    void paint(Screen& screen) const override;

private:
    About about_;
};

/// Asks for a line of text, such as a number.
class NameDialogue final : public Dialogue {
public:
    NameDialogue(std::string question, std::string verb, std::function<void(std::string)> then);

    ui::Widgets widgets() override;

private:
    std::string verb_;
    std::string name_;
    std::function<void(std::string)> then_;
};

} // namespace coverdisc::mac
