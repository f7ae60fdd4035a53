#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace coverdisc {

/// SplitMix64 (Steele, Lea and Flood), with its own range reduction and shuffle: those of the
/// standard library differ between platforms, and one seed must give one result everywhere.
class Random {
public:
    explicit Random(std::uint64_t state) : state_(state) {}

    /// A generator made from this goes on exactly as this one would.
    std::uint64_t state() const { return state_; }

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E37'79B9'7F4A'7C15;
        z = (z ^ (z >> 30)) * 0xBF58'476D'1CE4'E5B9;
        z = (z ^ (z >> 27)) * 0x94D0'49BB'1331'11EB;
        return z ^ (z >> 31);
    }

    /// From 0 to `bound` - 1, without bias (Lemire's multiply and reject).
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto fraction = static_cast<std::uint32_t>(product);
            if (fraction >= range || fraction >= (0U - range) % range) {
                return static_cast<int>(product >> 32);
            }
        }
    }

    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[index_below(items.size())];
    }

    /// Fisher and Yates, from the back.
    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[index_below(count)]);
        }
    }

    /// An independent generator, so that one use of chance cannot disturb another.
    Random split() { return Random{next()}; }

private:
    std::size_t index_below(std::size_t size) {
        return static_cast<std::size_t>(below(static_cast<int>(size)));
    }

    std::uint64_t state_;
};

} // namespace coverdisc
