#pragma once

#include "advent/workshop/editing.hpp"
#include "mac/window.hpp"
#include "ui/form.hpp"

namespace coverdisc::advent::workshop {

/// Rows to choose from, over the controls for the one that is chosen.
class ListWindow : public mac::Window {
public:
    /// `editing` must outlive it. The list has whatever height `details_height` leaves.
    ListWindow(Editing& editing, std::string title, int details_height);

    /// Is called as it opens, to choose whatever is in the chosen room.
    virtual void look_at_room() {}

    std::string title() const final { return title_; }
    void lay_out() final;
    bool handle(const Event& event) final;
    JsonObject state() const final;
    void draw(mac::Screen& screen, Look look) const final;
    bool has_caret() const final { return form_.wants_text(); }

protected:
    virtual int row_count() const = 0;
    virtual std::string row(int index) const = 0;
    virtual void add_details(ui::Widgets& /*widgets*/) {}
    /// A line of small print under the details.
    virtual std::string footnote() const { return {}; }
    virtual void on_choosing() {}

    Editing& editing() const { return *editing_; }
    int chosen() const { return chosen_; }
    bool has_choice() const { return chosen_ < row_count(); }
    void choose(int index);
    /// The same, and puts the caret in the first field.
    void choose_new(int index);

    /// A place among the details, by its line and its distance from the left.
    Rect slot(int line, int x, int width) const;
    void add_button(ui::Widgets& widgets, int x, int width, std::string label, ui::Action action,
                    std::optional<Key> key = {}) const;
    /// With a label before it.
    static void add_field(ui::Widgets& widgets, Rect box, const std::string& label,
                          ui::Field field);
    static ui::Field number_field(int value, std::function<void(int)> set);

private:
    Rect list_box() const;
    int rows_shown() const;
    void draw_rows(mac::Screen& screen) const;

    Editing* editing_;
    std::string title_;
    int details_height_;
    int chosen_ = 0;
    int top_ = 0;
    ui::Form form_;
};

std::shared_ptr<ListWindow> make_monster_list(Editing& editing);
std::shared_ptr<ListWindow> make_treasure_list(Editing& editing);
std::shared_ptr<ListWindow> make_object_list(Editing& editing);
std::shared_ptr<ListWindow> make_report(Editing& editing);

} // namespace coverdisc::advent::workshop
