#include "mapmaker/demo/listing_pager.hpp"

#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mapmaker {

ListingPager::ListingPager(std::vector<Listing> listings, Size page)
    : listings_(std::move(listings)), page_(page) {}

/// A narrow page has no room for indentation, and shows what runs over a little way in.
std::vector<std::string> ListingPager::all_lines() const {
    const bool is_narrow = page_.width < 60;
    std::vector<std::string> lines;
    for (const std::string_view line : text::lines(text())) {
        std::string indent;
        for (const std::string& row :
             ui::wrap(is_narrow ? text::trim(line) : line, page_.width - 1)) {
            lines.push_back(std::exchange(indent, " ") + row);
        }
    }
    return lines;
}

int ListingPager::last_top() const {
    return std::max(0, static_cast<int>(all_lines().size()) - page_.height);
}

std::vector<std::string> ListingPager::visible_lines() const {
    std::vector<std::string> lines = all_lines();
    lines.erase(lines.begin(), lines.begin() + top_);
    lines.resize(page_.height);
    return lines;
}

ui::Chooser ListingPager::chooser(Rect box) {
    std::vector<std::string> languages(listings_.size());
    std::ranges::transform(listings_, languages.begin(), &Listing::language);
    return {box, languages, chosen_, [this](int index) {
                chosen_ = index;
                top_ = 0;
            }};
}

ui::ScrollBar ListingPager::scroll_bar(Rect box) {
    return {box, last_top(), top_, page_.height - 1, [this](int line) { top_ = line; }};
}

} // namespace coverdisc::mapmaker
