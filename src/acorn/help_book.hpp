#pragma once

#include "acorn/dialogue.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::acorn {

struct HelpPage {
    static constexpr int columns = 37;
    static constexpr int lines = 18;

    std::string_view heading;
    std::string text;
};

/// Help that fills the screen, a page at a time.
class HelpBook : public Dialogue {
public:
    HelpBook(std::string title, std::vector<HelpPage> pages);

    ui::Widgets widgets() override;
    void paint(Painter& painter) const override;

private:
    std::vector<HelpPage> pages_;
    std::size_t page_ = 0;
};

} // namespace coverdisc::acorn
