#include "advent/program.hpp"
#include "advent/workshop/program.hpp"
#include "advent/workshop/review.hpp"
#include "formats/volumes/embedded.hpp"
#include "host/posix/disc_storage.hpp"
#include "host/posix/file_system.hpp"

#include <benchmark/benchmark.h>
#include <filesystem>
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

/// One key, and the picture after it. Reviews are left unanswered, since they run on another
/// thread.
void advent_workshop_edit(benchmark::State& state, const std::vector<Key>& keys) {
    const auto program = workshop::make_workshop({.files = warren(10'000), .autosave = false});
    program->step(event::Started{});
    for ([[maybe_unused]] auto iteration : state) {
        for (const Key key : keys) {
            program->step(event::KeyPressed{key});
            benchmark::DoNotOptimize(program->picture());
        }
    }
    state.counters["key"] = {static_cast<double>(keys.size()),
                             benchmark::Counter::kIsIterationInvariantRate |
                                 benchmark::Counter::kInvert};
}

/// What the workshop does, outside any step, to check a draft and play it through.
void advent_workshop_review(benchmark::State& state) {
    const AdventureFiles files = warren(10'000);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(workshop::review("Warren", files));
    }
}

/// Making the save, and replacing the file, after this many turns.
void advent_autosave(benchmark::State& state) {
    const Adventure adventure = load_adventure(host::find_playable("primer").folder);
    Quest quest{adventure, 1};
    while (quest.turns() < state.range(0)) {
        quest.begin_turn();
        quest.apply(steps::Go{quest.turns() % 2 == 1 ? Direction::north : Direction::south});
    }
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / "coverdisc-bench-autosave";
    host::DiscStorage storage;
    for ([[maybe_unused]] auto iteration : state) {
        const std::string contents = quest.save();
        storage.write({.folder = {StorageFolder::Area::user, folder.string()},
                       .changes = {{"Autosave.json", contents, contents}}},
                      [](const Event&) {});
    }
    std::filesystem::remove_all(folder);
}

} // namespace

BENCHMARK(advent_load)->Arg(10'000)->Arg(100'000)->Arg(900'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advent_workshop_edit, typing, {Key::typing('a'), Key{KeyCode::backspace}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advent_workshop_edit, new_room_and_undo,
                  {Key{.code = KeyCode::left, .shift = true}, Key::with_ctrl('z')})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(advent_workshop_review)->Unit(benchmark::kMillisecond);
BENCHMARK(advent_autosave)->Arg(1000)->Arg(10'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(advent_redraw)->Unit(benchmark::kMillisecond);
