#pragma once

#include "acorn/dialogue.hpp"
#include "risk/screens/help_pages.hpp"

namespace coverdisc::risk {

/// The rules in force and the controls, a page at a time.
class HelpDialogue final : public acorn::Dialogue {
public:
    explicit HelpDialogue(const Rules& rules);

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    std::vector<HelpPage> pages_;
    std::size_t page_ = 0;
};

} // namespace coverdisc::risk
