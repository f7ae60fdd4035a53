#pragma once

#include "acorn/dialogue.hpp"

#include <string>
#include <vector>

namespace coverdisc::acorn {

/// A message and some answers, each of which closes it.
class Question final : public Dialogue {
public:
    Question(std::string title, std::string message, std::vector<ui::Button> answers);
    ui::Widgets widgets() override;

private:
    std::string message_;
    std::vector<ui::Button> answers_;
};

/// Return cancels, so that pressing it once too often loses nothing.
std::vector<ui::Button> replace_or_cancel(ui::Action replace);

} // namespace coverdisc::acorn
