#include "mapmaker/demo/program.hpp"
#include "mapmaker/generator/dead_ends.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/generator/rooms.hpp"
#include "mapmaker/stocking/stocker.hpp"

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

void mapmaker_finish(benchmark::State& state, void (*finish)(const Dungeon&)) {
    const Dungeon dungeon = make_dungeon(square(state.range(0), state.range(1)));
    for ([[maybe_unused]] auto iteration : state) {
        finish(dungeon);
    }
}

void finding_rooms(const Dungeon& dungeon) {
    benchmark::DoNotOptimize(find_rooms(dungeon));
}

void pruning(const Dungeon& dungeon) {
    Dungeon copy = dungeon;
    prune_dead_ends(copy, 0);
}

void stocking(const Dungeon& dungeon) {
    benchmark::DoNotOptimize(make_stock(dungeon, {}));
}

void ten_times_the_cells(benchmark::internal::Benchmark* timed) {
    timed->Args({400, 1500})->Args({1265, 15'000})->Unit(benchmark::kMillisecond);
}

/// `keys` are pressed first, the letters among them with Ctrl.
void mapmaker_redraw(benchmark::State& state, Style style, const Settings& settings,
                     std::string_view keys) {
    const DemoOptions options{settings, make_dungeon(settings)};
    const auto program = style == Style::mac ? make_mac_demo(options) : make_acorn_demo(options);
    program->step(event::Started{});
    for (const char key : keys) {
        program->step(event::KeyPressed{key == '+' ? Key::typing(key) : Key::with_ctrl(key)});
    }
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(program->picture());
    }
}

const Settings usual{.seed = 1};
const Settings large = square(4000, 150'000);

} // namespace

// Each has ten times the cells and the attempts of the one before.
BENCHMARK(mapmaker_dig)
    ->Args({400, 1500})
    ->Args({1265, 15'000})
    ->Args({4000, 150'000})
    ->Unit(benchmark::kMillisecond);

BENCHMARK_CAPTURE(mapmaker_finish, rooms, finding_rooms)->Apply(ten_times_the_cells);
BENCHMARK_CAPTURE(mapmaker_finish, pruning, pruning)->Apply(ten_times_the_cells);
BENCHMARK_CAPTURE(mapmaker_finish, stocking, stocking)->Apply(ten_times_the_cells);

// Ctrl+P hides the properties, so that the map is as large as it can be.
BENCHMARK_CAPTURE(mapmaker_redraw, mac_opening, Style::mac, usual, "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, mac_overview, Style::mac, usual, "p")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, mac_close_up, Style::mac, usual, "p++++++")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, mac_large_overview, Style::mac, large, "p")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, acorn_opening, Style::acorn, usual, "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, acorn_overview, Style::acorn, usual, "p")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, acorn_close_up, Style::acorn, usual, "p++++++")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapmaker_redraw, acorn_large_overview, Style::acorn, large, "p")
    ->Unit(benchmark::kMillisecond);
