#include "ui/export_form.hpp"

#include "formats/base/text.hpp"

#include <algorithm>

namespace coverdisc::ui {

ExportForm::ExportForm(ExportFolder& folder, std::vector<Format> formats, Export then)
    : folder_(&folder), formats_(std::move(formats)), then_(std::move(then)) {}

void ExportForm::begin(std::string stem, std::optional<int> format) {
    std::ranges::replace(stem, '/', '-');
    stem_ = std::move(stem);
    format_ = format.value_or(format_);
    name_ = offered_name();
    chosen_ = 0;
    folder_->list();
}

std::string ExportForm::offered_name() const {
    return stem_ + formats_[format_].remark + formats_[format_].ending;
}

Chooser ExportForm::format_chooser(Rect box) {
    std::vector<std::string> labels(formats_.size());
    std::ranges::transform(formats_, labels.begin(), &Format::label);
    return {
        box, labels, format_, [this](int index) {
            stem_ = name_;
            for (const std::string& end : {formats_[format_].ending, formats_[format_].remark}) {
                stem_.resize(stem_.size() - (stem_.ends_with(end) ? end.size() : 0));
            }
            format_ = index;
            name_ = offered_name();
        }};
}

Field ExportForm::name_field(Rect box) {
    constexpr int longest_path = 250;
    return {box, name_, longest_path, [this](std::string typed) { name_ = std::move(typed); },
            true};
}

List ExportForm::list(Rect box, int row_height) {
    List rows{box, row_height, {}, chosen_, [this](int row) { chosen_ = row; }};
    for (const std::string& name : folder_->contents()) {
        rows.rows.push_back(text::printable(name));
    }
    return rows;
}

void ExportForm::go(std::string_view way) {
    chosen_ = 0;
    folder_->change_to(way);
}

void ExportForm::open_chosen() {
    const std::vector<std::string>& names = folder_->contents();
    if (chosen_ < std::ssize(names) && names[chosen_].ends_with('/')) {
        go("./" + names[chosen_]);
    }
}

std::vector<Button> ExportForm::folder_buttons() {
    const std::vector<std::string>& names = folder_->contents();
    const bool is_on_folder = chosen_ < std::ssize(names) && names[chosen_].ends_with('/');
    return {{{}, "Open", only_if(is_on_folder, [this] { open_chosen(); })},
            {{}, "Up", only_if(folder_->path().size() > 1, [this] { go(".."); })},
            {{}, "Home", only_if(folder_->can_change(), [this] { go("~"); })}};
}

Action ExportForm::exporting() {
    const std::string typed{text::trim(name_)};
    return only_if(!typed.empty() && !typed.ends_with('/'), [this, typed] {
        std::string name = folder_->follow(typed);
        const auto fits = [lower = text::lower_case(name)](const Format& format) {
            return lower.ends_with(format.ending);
        };
        // Another format's ending asks for that format, but never for other readers.
        if (!fits(formats_[format_])) {
            auto other = std::ranges::find_if(formats_, [&](const Format& format) {
                const std::string& remark = formats_[format_].remark;
                return fits(format) && (remark.empty() || format.remark == remark);
            });
            if (other != formats_.end()) {
                format_ = static_cast<int>(other - formats_.begin());
            } else {
                name += formats_[format_].ending;
            }
        }
        then_(format_, name);
    });
}

} // namespace coverdisc::ui
