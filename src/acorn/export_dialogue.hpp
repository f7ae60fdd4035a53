#pragma once

#include "acorn/dialogue.hpp"
#include "ui/export_form.hpp"

namespace coverdisc::acorn {

/// Asks for a format, one of the user's folders, and a name.
class ExportDialogue final : public Dialogue {
public:
    /// The form must outlive it.
    explicit ExportDialogue(ui::ExportForm& form);

    ui::Widgets widgets() override;

private:
    ui::ExportForm* form_;
};

} // namespace coverdisc::acorn
