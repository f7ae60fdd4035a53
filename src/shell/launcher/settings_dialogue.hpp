#pragma once

#include "acorn/dialogue.hpp"
#include "shell/launcher/settings.hpp"

namespace coverdisc::shell::launcher {

/// Each change takes effect at once.
class SettingsDialogue final : public acorn::Dialogue {
public:
    /// The settings and `sound` must outlive it.
    SettingsDialogue(Settings& settings, bool& sound, ui::Action choose_fonts);

    ui::Widgets widgets() override;

private:
    Settings* settings_;
    bool* sound_;
    ui::Action choose_fonts_;
};

} // namespace coverdisc::shell::launcher
