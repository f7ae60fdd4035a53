#include "host/sdl/speaker.hpp"

#include "host/posix/platform.hpp"

namespace coverdisc::host {

void SdlSpeaker::play(const effect::Sound& sound) {
    constexpr Uint64 pause_in_milliseconds = 5000;
    if (!has_failed_ && (device_ == 0 || rate_ != sound.samples_per_second)) {
        open(sound.samples_per_second);
    }
    if (device_ != 0) {
        SDL_ClearQueuedAudio(device_);
        SDL_QueueAudio(device_, sound.samples.data(), static_cast<Uint32>(sound.samples.size()));
        idle_at_ = SDL_GetTicks64() + 1000 * sound.samples.size() / rate_ + pause_in_milliseconds;
    }
}

std::optional<int> SdlSpeaker::close_if_idle() {
    const Uint64 now = SDL_GetTicks64();
    if (now >= idle_at_) {
        close();
    }
    return device_ == 0 ? std::nullopt : std::optional{static_cast<int>(idle_at_ - now)};
}

void SdlSpeaker::open(int rate) {
    close();
    const SDL_AudioSpec wanted{.freq = rate, .format = AUDIO_S8, .channels = 1, .samples = 512};
    // Without a sound card, ALSA fills the terminal with complaints.
    platform::quietly([&] {
        if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
            device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        }
    });
    rate_ = rate;
    has_failed_ = device_ == 0;
    if (!has_failed_) {
        SDL_PauseAudioDevice(device_, 0);
    }
}

void SdlSpeaker::close() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
        device_ = 0;
    }
}

} // namespace coverdisc::host
