#include "driver/driver.hpp"
#include "host/posix/file_system.hpp"
#include "shell/launcher/program.hpp"
#include "storage/memory_storage.hpp"

#include <benchmark/benchmark.h>

using namespace coverdisc;

namespace {

void launcher_redraw(benchmark::State& state) {
    const auto program = shell::launcher::make_program({.files = &host::file_system()});
    MemoryStorage storage;
    host::Driver driver{*program, {.storage = &storage}};
    driver.start();
    driver.send(event::KeyPressed{{KeyCode::f10}});
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(program->picture());
    }
}

} // namespace

BENCHMARK(launcher_redraw)->Unit(benchmark::kMillisecond);
