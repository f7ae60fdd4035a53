#pragma once

#include "risk/program.hpp"

namespace coverdisc::risk::editor {

/// A game on the map as it stands, with a button in the corner that leads back to the editor.
class Trial {
public:
    Trial(Map map, const Options& options);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial() = default;

    /// The first event must be event::Started.
    Effects step(const Event& event);
    bool is_over() const { return is_over_; }

    Image picture() const { return game_->picture(); }
    std::string state() const { return game_->state(); }

private:
    std::unique_ptr<Program> game_;
    bool is_over_ = false;
};

} // namespace coverdisc::risk::editor
