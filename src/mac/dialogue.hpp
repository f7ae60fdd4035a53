#pragma once

#include "core/event.hpp"
#include "mac/screen.hpp"
#include "ui/dialogue.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::mac {

/// A modal dialogue, in the double frame.
class Dialogue : public ui::Dialogue {
public:
    static constexpr int margin = 10;

    /// Across the middle of the screen, and towards its top.
    explicit Dialogue(Size content);

    /// Draws whatever is not a control.
    virtual void paint(Screen& /*screen*/) const {}

protected:
    Rect inside() const { return work_area().inset(margin); }
    /// Adds `buttons` along the bottom, against the right, giving each its box.
    void add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const;
};

/// An icon, a message and an OK button.
class Alert final : public Dialogue {
public:
    /// `icon_name` is one of those in roms-free/mac/icons.txt.
    Alert(std::string icon_name, std::string message);

    ui::Widgets widgets() override;
    void paint(Screen& screen) const override;

private:
    std::string icon_name_;
    std::string message_;
};

/// Asks for a line of text, such as a name to save under.
class NameDialogue final : public Dialogue {
public:
    NameDialogue(std::string question, std::string verb, std::function<void(std::string)> then);

    ui::Widgets widgets() override;

private:
    std::string question_;
    std::string verb_;
    std::string name_;
    std::function<void(std::string)> then_;
};

/// Asks which of the user's files to open.
class OpenDialogue final : public Dialogue {
public:
    OpenDialogue(std::string heading, std::vector<StoredFile> files,
                 std::function<void(StoredFile)> open);

    ui::Widgets widgets() override;

private:
    std::string heading_;
    std::vector<StoredFile> files_;
    std::function<void(StoredFile)> open_;
    int chosen_ = 0;
};

} // namespace coverdisc::mac
