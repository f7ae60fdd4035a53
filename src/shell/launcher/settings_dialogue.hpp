#pragma once

#include "acorn/dialogue.hpp"
#include "shell/launcher/settings.hpp"

namespace coverdisc::shell::launcher {

/// Each change takes effect at once.
class SettingsDialogue final : public acorn::Dialogue {
public:
    struct Requests {
        /// The window's own state, which a flag may have made other than the settings say.
        std::function<bool()> is_full_screen;
        ui::Action toggle_full_screen;
        ui::Action choose_fonts;
    };

    /// The settings and `sound` must outlive it.
    SettingsDialogue(Settings& settings, bool& sound, Requests requests);

    ui::Widgets widgets() override;

private:
    Settings* settings_;
    bool* sound_;
    Requests requests_;
};

} // namespace coverdisc::shell::launcher
