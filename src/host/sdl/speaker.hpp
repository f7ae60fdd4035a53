#pragma once

#include "core/effect.hpp"

#include <SDL.h>

#include <optional>

namespace coverdisc::host {

/// Holds the sound device only while there are sounds. Without a device it does nothing.
class SdlSpeaker {
public:
    SdlSpeaker() = default;
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;
    ~SdlSpeaker() { close(); }

    /// Cuts short whatever was playing.
    void play(const effect::Sound& sound);

    /// An open device is fed silence for ever, so it is let go after a pause. Returns how many
    /// milliseconds to leave before calling again, if there is any need to.
    std::optional<int> close_if_idle();

private:
    void open(int rate);
    void close();

    SDL_AudioDeviceID device_ = 0;
    int rate_ = 0;
    Uint64 idle_at_ = 0;
    bool has_failed_ = false;
};

} // namespace coverdisc::host
