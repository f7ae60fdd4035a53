#pragma once

#include "risk/program.hpp"
#include "ui/form.hpp"

namespace coverdisc::risk::editor {

/// A game on the map as it stands, with a button in the corner that leads back to the editor.
class Trial {
public:
    Trial(Map map, const Options& options);

    /// The first event must be event::Started.
    Effects step(const Event& event);
    bool is_over() const { return is_over_; }

    Image picture() const;
    std::string state() const { return game_->state(); }

private:
    std::unique_ptr<Program> game_;
    acorn::Font font_;
    ui::Form way_back_ = ui::Form::for_the_mouse();
    bool is_over_ = false;
};

} // namespace coverdisc::risk::editor
