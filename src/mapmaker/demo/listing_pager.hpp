#pragma once

#include "ui/widgets.hpp"

#include <string>
#include <vector>

namespace coverdisc::mapmaker {

/// Settings as text to paste elsewhere.
struct Listing {
    std::string language;
    std::string text;
};

/// What Write Properties shows: one of several listings, a screenful at a time.
class ListingPager {
public:
    /// `page` is in characters.
    ListingPager(std::vector<Listing> listings, Size page);

    const std::string& text() const { return listings_[chosen_].text; }
    std::vector<std::string> visible_lines() const;

    ui::Chooser chooser(Rect box);
    ui::ScrollBar scroll_bar(Rect box);

private:
    std::vector<std::string> all_lines() const;
    int last_top() const;

    std::vector<Listing> listings_;
    Size page_;
    int chosen_ = 0;
    int top_ = 0;
};

} // namespace coverdisc::mapmaker
