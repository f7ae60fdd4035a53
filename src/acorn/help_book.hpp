#pragma once

#include "acorn/dialogue.hpp"

#include <span>
#include <string_view>

namespace coverdisc::acorn {

/// It holds 18 lines of 37 characters.
struct HelpPage {
    std::string_view heading;
    std::string_view text;
};

/// Help that fills the screen, a page at a time. The pages must outlive it.
class HelpBook : public Dialogue {
public:
    HelpBook(std::string title, std::span<const HelpPage> pages);

    ui::Widgets widgets() override;
    void paint(Painter& painter) const override;

private:
    std::span<const HelpPage> pages_;
    std::size_t page_ = 0;
};

} // namespace coverdisc::acorn
