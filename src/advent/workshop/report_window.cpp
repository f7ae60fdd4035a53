#include "advent/workshop/list_window.hpp"

namespace coverdisc::advent::workshop {
namespace {

/// The latest review, a line to each remark. Choosing one goes to its room.
class ReportWindow final : public ListWindow {
public:
    explicit ReportWindow(Editing& editing) : ListWindow(editing, "Report", 22) {
        set_area({12, 205, 486, 130});
    }

private:
    const std::vector<Review::Remark>& remarks() const {
        if (shown_ != editing().review) {
            shown_ = editing().review;
            remarks_ = shown_->report();
        }
        return remarks_;
    }

    int row_count() const override { return static_cast<int>(remarks().size()); }

    std::string row(int index) const override {
        const auto& [text, where] = remarks()[index];
        return where ? editing().name_of(*where) + ": " + text : text;
    }

    /// The whole of a line that the list may have cut short.
    std::string footnote() const override {
        constexpr std::size_t sure_to_fit = 84;
        return has_choice() && row(chosen()).size() > sure_to_fit ? row(chosen()) : "";
    }

    void on_choosing() override {
        editing().cursor = remarks()[chosen()].where.value_or(editing().cursor);
    }

    mutable std::shared_ptr<const Review> shown_;
    mutable std::vector<Review::Remark> remarks_;
};

} // namespace

std::shared_ptr<ListWindow> make_report(Editing& editing) {
    return std::make_shared<ReportWindow>(editing);
}

} // namespace coverdisc::advent::workshop
