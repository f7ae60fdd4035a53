#pragma once

#include "mac/dialogue.hpp"
#include "ui/export_form.hpp"

namespace coverdisc::mac {

/// After Standard File's Save box, but among the user's own folders, and with a choice of format.
class ExportDialogue final : public Dialogue {
public:
    /// The form must outlive it.
    explicit ExportDialogue(ui::ExportForm& form);

    ui::Widgets widgets() override;
    void paint(Screen& screen) const override;
    void double_click(Point at) override;

private:
    Rect rows() const;

    ui::ExportForm* form_;
};

} // namespace coverdisc::mac
