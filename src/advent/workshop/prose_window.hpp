#pragma once

#include "mac/window.hpp"
#include "ui/form.hpp"
#include "ui/text_editor.hpp"

namespace coverdisc::advent::workshop {

/// 80 columns of some text of the draft's, under a row of buttons.
class ProseWindow final : public mac::Window {
public:
    struct Source {
        std::function<std::string()> title;
        std::function<std::string()> get;
        std::function<void(const std::string&)> set;
        /// Without their boxes.
        std::function<std::vector<ui::Button>()> buttons;
        /// Shown while there is no text.
        std::string advice;
        /// Whether AdVent 0.5 reads it, and so its lines are stored as they are shown.
        bool is_for_original = true;
    };

    ProseWindow(Rect content, Source source);

    const ui::TextEditor& editor() const { return editor_; }
    void select_all() { editor_.select_all(); }
    /// In place of any selection.
    void insert(std::string_view typed);

    std::string title() const override { return source_.title(); }
    Size smallest() const override { return {area().width, 70}; }
    Size largest() const override { return {area().width, unlimited}; }
    Size document_size() const override;
    Point scroll_step() const override;
    void lay_out() override;
    bool handle(const Event& event) override;
    void double_click(const event::ButtonUp& release) override;
    JsonObject state() const override { return {{"text", editor_.text()}}; }

    void draw(mac::Screen& screen, Look look) const override;
    bool has_caret() const override { return !editor_.has_selection(); }
    bool has_text_at(Point at) const override { return view().contains(at); }

private:
    Point corner_of(Point cell) const;
    Point cell_at(Point on_screen) const;
    bool press_key(Key key);
    void store();
    void show_caret();
    void draw_selection(mac::Screen& screen) const;

    Source source_;
    ui::TextEditor editor_;
    /// The source's text when it was last read or written.
    std::string stored_;
    std::string title_shown_;
    ui::Form controls_ = ui::Form::for_the_mouse();
    bool is_selecting_ = false;
};

} // namespace coverdisc::advent::workshop
