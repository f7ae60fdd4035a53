#pragma once

#include "core/effect.hpp"
#include "risk/preferences.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace coverdisc::risk {

/// Keeps the preferences in step with their file, which a person or another copy may also change.
/// A file that it cannot read is never written over.
class SettingsKeeper {
public:
    using Tell = std::function<void(const std::string&)>;

    /// `in_use` must outlive it.
    SettingsKeeper(std::string program, Preferences& in_use, Tell tell)
        : program_(std::move(program)), in_use_(&in_use), tell_(std::move(tell)) {}

    /// Takes on what the file says, except where the player has just chosen otherwise.
    void hear(const event::Recalled& answer);
    /// That the file cannot be read, and that it cannot be written.
    void hear(const event::Loaded& answer);
    void hear(const event::Stored& answer);

    /// Nothing unless there is a change to keep, and a file to keep it in.
    std::optional<effect::Remember> request_to_remember();

private:
    void leave_alone(const std::string& fault);

    std::string program_;
    Preferences* in_use_;
    Tell tell_;

    /// As it was last read. Nothing until then, or if it could not be.
    std::optional<StoredFile> file_;
    Preferences in_file_;
    /// What has been sent since, so that it is not sent again.
    Preferences sent_;
    bool has_told_of_failure_ = false;
};

} // namespace coverdisc::risk
