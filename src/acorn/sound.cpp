#include "acorn/sound.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <cstdlib>

namespace coverdisc::acorn {
namespace {

/// A sample every 48 microseconds.
constexpr int sample_rate = 1'000'000 / 48;
/// A quarter of full scale: these are meant to stay in the background.
constexpr int peak = 32;
/// Samples over which a note comes in, so that it does not click.
constexpr int onset = 32;

/// `time` is in 256ths of a cycle.
int wave(Voice voice, int time) {
    const int phase = time % 256;
    if (voice == Voice::beep) {
        return peak * (std::abs(phase - 128) - 64) / 64;
    }
    if (voice == Voice::pluck) {
        return phase < 128 ? peak / 2 : -peak / 2;
    }
    return Random{static_cast<std::uint64_t>(time / 256)}.between(-peak, peak);
}

} // namespace

effect::Sound synthesise(std::initializer_list<Note> notes) {
    effect::Sound sound{.samples_per_second = sample_rate};
    for (const Note& note : notes) {
        const int length = sample_rate * note.centiseconds / 100;
        for (int i = 0; i < length; ++i) {
            const auto time = static_cast<int>(256LL * note.hertz * i / sample_rate);
            const int level = wave(note.voice, time) * std::min(i, onset) * (length - i);
            sound.samples.push_back(static_cast<std::int8_t>(level / (onset * length)));
        }
    }
    return sound;
}

} // namespace coverdisc::acorn
