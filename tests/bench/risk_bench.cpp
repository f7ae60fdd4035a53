#include "host/posix/file_system.hpp"
#include "risk/game/match.hpp"
#include "risk/game/simulation.hpp"
#include "risk/program.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

using namespace coverdisc;
using namespace risk;

namespace {

Map world() {
    return load_map(host::find_playable("world").folder);
}

void risk_four_normal_players(benchmark::State& state) {
    constexpr int batch = 100;
    const Board board = world().board;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(simulate(board, {Seats(4, seats::normal), batch, ++seed}));
    }
    state.SetItemsProcessed(state.iterations() * batch);
}

/// The counters are for whole turns of four hard players, in milliseconds.
void risk_hard_turn(benchmark::State& state, Rules rules) {
    using Clock = std::chrono::steady_clock;
    const Board board = world().board;
    std::vector<double> turns;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (Match match{board, Seats(4, seats::hard), ++seed, rules}; !match.is_over();) {
            const auto start = Clock::now();
            for (const risk::Player mover = match.game().player();
                 !match.is_over() && match.game().player() == mover;) {
                match.play(match.ask_computer());
            }
            turns.push_back(
                std::chrono::duration<double, std::milli>{Clock::now() - start}.count());
        }
    }
    std::ranges::sort(turns);
    state.counters["median"] = turns[turns.size() / 2];
    state.counters["99th"] = turns[turns.size() * 99 / 100];
}

void risk_load_world(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(world());
    }
}

void risk_redraw(benchmark::State& state) {
    const auto program = make_program(world(), {.seats = Seats(4, seats::human)});
    program->step(event::Started{});
    // With an army selected, which is the most that is ever drawn.
    for (const char* key : {"s", "s", "s", "s", "Tab", "Return"}) {
        program->step(event::KeyPressed{parse_key(key).value()});
    }
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(program->picture());
    }
}

} // namespace

BENCHMARK(risk_four_normal_players)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(risk_hard_turn, original, original_rules)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(risk_hard_turn, board, board_rules)->Unit(benchmark::kMillisecond);
BENCHMARK(risk_load_world)->Unit(benchmark::kMillisecond);
BENCHMARK(risk_redraw)->Unit(benchmark::kMillisecond);
