#pragma once

#include "storage/export_folder.hpp"
#include "ui/widgets.hpp"

namespace coverdisc::ui {

/// What an export box asks, less its look: a format, a folder and a name. It outlasts the box, so
/// that the next export starts where the last left off.
class ExportForm {
public:
    struct Format {
        std::string label;
        std::string ending; ///< With its dot.
        /// Added to the name that is offered, such as " for players".
        std::string remark;
    };
    /// Is given the format's place in the list, and the file's name with its ending.
    using Export = std::function<void(int format, const std::string& name)>;

    /// The folder must outlive it.
    ExportForm(ExportFolder& folder, std::vector<Format> formats, Export then);

    /// To be called as a box opens. `stem` is offered as the name.
    void begin(std::string stem, std::optional<int> format = std::nullopt);
    const ExportFolder& folder() const { return *folder_; }

    Chooser format_chooser(Rect box);
    Field name_field(Rect box);
    List list(Rect box, int row_height);
    /// Up, Home and Open, without their boxes.
    std::vector<Button> folder_buttons();
    /// For a double click on the list.
    void open_chosen();
    /// Empty while there is no name.
    Action exporting();

private:
    std::string offered_name() const;
    void go(std::string_view way);

    ExportFolder* folder_;
    std::vector<Format> formats_;
    Export then_;
    int format_ = 0;
    int chosen_ = 0;
    std::string stem_;
    std::string name_;
};

} // namespace coverdisc::ui
