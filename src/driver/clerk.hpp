#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <functional>
#include <optional>
#include <string>

namespace coverdisc::host {

/// Carries out the effects that are the same under every host: files, and quitting.
class Clerk {
public:
    using Step = std::function<Effects(const Event&)>;
    using OtherEffects = std::function<void(const Effect&)>;

    /// Until this is called, effect::Recall and effect::Remember do nothing.
    void keep_settings() { keeps_settings_ = true; }

    /// Steps with `event`, and then with the answers to its effects, until there are no more.
    void deliver(const Event& event, const Step& step, const OtherEffects& others = {});

    bool was_asked_to_quit() const { return was_asked_to_quit_; }
    /// Throws std::runtime_error if the last save failed: for when there is no screen left to say
    /// so.
    void require_saved() const;

private:
    std::optional<std::string> save_error_;
    bool keeps_settings_ = false;
    bool was_asked_to_quit_ = false;
};

} // namespace coverdisc::host
