// What libFuzzer calls. FUZZ_TARGET names the target. Without it, the arguments are a folder to
// write every target's seeds to, and then folders of samples.

#include "fuzz/seeds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

using namespace coverdisc;

namespace {

const fuzz::Target& chosen_target() {
    static const fuzz::Target& target = []() -> const fuzz::Target& {
        const fuzz::Targets& all = fuzz::all_targets();
        const auto found = std::ranges::find(all, std::string_view{std::getenv("FUZZ_TARGET")},
                                             &fuzz::Target::name);
        fuzz::require(found != all.end(), "FUZZ_TARGET names no target");
        return *found;
    }();
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    if (std::getenv("FUZZ_TARGET") != nullptr) {
        return 0;
    }
    fuzz::require(*count >= 2, "tests/fuzz/run is the way to run this");
    const test::fs::path out = (*arguments)[1];
    for (const auto& [name, seeds] : fuzz::find_seeds({*arguments + 2, *arguments + *count})) {
        for (std::size_t i = 0; i < seeds.size(); ++i) {
            test::write_bytes(out / name / fmt::format("seed-{}", i), seeds[i]);
        }
    }
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target().takes({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
