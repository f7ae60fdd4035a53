#include "advent/program.hpp"
#include "formats/volumes/embedded.hpp"
#include "host/posix/file_system.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>

using namespace coverdisc;
using namespace advent;

namespace {

/// A block of rooms, a hundred wide and ten high, all joined up and listed in no order.
AdventureFiles warren(int rooms) {
    AdventureFiles files{.denomination = "Groats",
                         .monsters = {{U'm', 5, "A mole is here.", 9}},
                         .treasures = {{U't', "A groat is here.", 1}}};
    const int depth = rooms / 1000;
    for (int i = 0; i < rooms; ++i) {
        const Coordinates at{i % 100 + 1, i / 1000 + 1, i / 100 % 10 + 1};
        Room room{at, "You are in a maze of little passages, all alike.\nThis one is “damp”."};
        const std::array open{at.y<depth, at.y> 1, at.x<100, at.x> 1, at.z<10, at.z> 1};
        for (std::size_t way = 0; way < open.size(); ++way) {
            room.exits[way] = open[way];
        }
        room.monster.key = U'm';
        room.treasure.key = U't';
        files.rooms.push_back(room);
    }
    Random{1}.shuffle(files.rooms);
    return files;
}

std::size_t bytes_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void advent_load(benchmark::State& state) {
    const auto written = write_adventure(warren(static_cast<int>(state.range(0))));
    std::vector<EmbeddedFile> files;
    std::int64_t size = 0;
    for (const auto& [name, bytes] : written) {
        files.push_back({name, bytes});
        size += std::ssize(bytes);
    }
    const auto folder = open_embedded(files, "Warren");
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(load_adventure(folder));
    }
    state.SetBytesProcessed(state.iterations() * size);

    const std::size_t before = bytes_in_use();
    const Adventure adventure = load_adventure(folder);
    state.counters["memory_per_byte"] =
        static_cast<double>(bytes_in_use() - before) / static_cast<double>(size);
    if (!adventure.findings.empty()) {
        state.SkipWithError("the adventure has faults");
    }
}

void advent_redraw(benchmark::State& state) {
    const Adventure adventure = load_adventure(host::find_playable("lighthouse").folder);
    const auto program = make_program(adventure, {});
    program->step(event::Started{});
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(program->picture());
    }
}

} // namespace

BENCHMARK(advent_load)->Arg(10'000)->Arg(100'000)->Arg(900'000)->Unit(benchmark::kMillisecond);
BENCHMARK(advent_redraw)->Unit(benchmark::kMillisecond);
