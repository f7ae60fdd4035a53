#include "mapmaker/generator/digger.hpp"
#include "mapmaker/pictures/styles.hpp"

#include <benchmark/benchmark.h>

using namespace coverdisc;
using namespace mapmaker;

namespace {

Settings square(std::int64_t side, std::int64_t level) {
    return {.size = {static_cast<int>(side), static_cast<int>(side)},
            .level = static_cast<int>(level),
            .max_grid_size = max_grid_size_range.most};
}

void mapmaker_dig(benchmark::State& state) {
    Settings settings = square(state.range(0), state.range(1));
    for ([[maybe_unused]] auto iteration : state) {
        ++settings.seed;
        benchmark::DoNotOptimize(make_dungeon(settings));
    }
    using benchmark::Counter;
    state.counters["attempt"] = {static_cast<double>(attempts_per_level) * settings.level,
                                 Counter::kIsIterationInvariantRate | Counter::kInvert};
}

void mapmaker_draw_screenful(benchmark::State& state) {
    const Dungeon dungeon = make_dungeon(square(state.range(0), 1500));
    const Zoom zoom{static_cast<int>(state.range(1))};
    const View view{zoom, zoom.bounds(dungeon.cells.size()).centred({512, 342})};
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(in_mac_style(ink_map(dungeon, view)));
    }
}

} // namespace

// Each has ten times the cells and the attempts of the one before.
BENCHMARK(mapmaker_dig)
    ->Args({400, 1500})
    ->Args({1265, 15'000})
    ->Args({4000, 150'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(mapmaker_draw_screenful)
    ->ArgsProduct({{400, 4000}, {1, 16}})
    ->Unit(benchmark::kMillisecond);
