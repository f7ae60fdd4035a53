#pragma once

#include "acorn/dialogue.hpp"

namespace coverdisc::risk {

/// The rules and the controls, a page at a time.
class HelpDialogue final : public acorn::Dialogue {
public:
    HelpDialogue();

    ui::Widgets widgets() override;
    void paint(acorn::Painter& painter) const override;

private:
    std::size_t page_ = 0;
};

} // namespace coverdisc::risk
