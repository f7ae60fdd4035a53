#include "risk/settings_keeper.hpp"

#include "formats/findings.hpp"

namespace coverdisc::risk {

void SettingsKeeper::hear(const event::Recalled& answer) {
    try {
        const Preferences theirs = read_preferences(answer.file);
        const auto merge = [&](auto Preferences::*setting) {
            if (in_use_->*setting == in_file_.*setting) {
                in_use_->*setting = theirs.*setting;
            }
        };
        merge(&Preferences::pace);
        merge(&Preferences::patterns);
        merge(&Preferences::sound);
        // If the file is just as it was, a write has had no effect, and nor would another.
        if (!file_ || file_->contents != answer.file.contents) {
            sent_ = theirs;
        }
        file_ = answer.file;
        in_file_ = theirs;
    } catch (const InputError& error) {
        leave_alone(error.what());
    }
}

void SettingsKeeper::hear(const event::Loaded& answer) {
    leave_alone(answer.error.value_or(""));
}

void SettingsKeeper::hear(const event::Stored& answer) {
    if (answer.error && !std::exchange(has_told_of_failure_, true)) {
        tell_("The settings are not saved. " + *answer.error);
    }
}

void SettingsKeeper::leave_alone(const std::string& fault) {
    file_.reset();
    tell_("The settings file is not used, and is left as it is. " + fault);
}

std::optional<effect::Remember> SettingsKeeper::request_to_remember() {
    if (!file_ || std::exchange(sent_, *in_use_) == *in_use_) {
        return std::nullopt;
    }
    return effect::Remember{program_, write_preferences(*in_use_, *file_), file_->contents};
}

} // namespace coverdisc::risk
