#include "core/random.hpp"
#include "shell/viewer/program.hpp"

#include <benchmark/benchmark.h>

using namespace coverdisc;
using namespace shell;

namespace {

enum class Machine { mac, acorn };

/// Larger than either screen, and with no two neighbours alike.
Viewable noise() {
    const auto load = [] {
        Random random{1};
        Image image{{1200, 1000}};
        for (Rgba& pixel : image.cells()) {
            pixel = Rgba::from(Rgb::from_hex(static_cast<std::uint32_t>(random.next())));
        }
        return Picture{image, {72, 72}};
    };
    return {.title = "Noise", .pictures = {{"noise", load}}};
}

Viewable prose() {
    Viewable viewable{.title = "Prose"};
    for (int i = 0; i < 200; ++i) {
        viewable.text += "The quick brown fox jumps over the lazy dog. ";
    }
    return viewable;
}

void viewer_redraw(benchmark::State& state, Machine machine, Viewable viewable,
                   std::string_view keys) {
    viewable.is_for_mac = machine == Machine::mac;
    const auto program = make_viewer(std::move(viewable), {});
    program->step(event::Started{});
    for (const char key : keys) {
        program->step(event::KeyPressed{Key::typing(key)});
    }
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(program->picture());
    }
}

} // namespace

// The Mac opens a picture at full size, and the Acorn shrinks it to fit.
BENCHMARK_CAPTURE(viewer_redraw, mac_picture, Machine::mac, noise(), "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(viewer_redraw, mac_shrunk_picture, Machine::mac, noise(), "-")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(viewer_redraw, mac_text, Machine::mac, prose(), "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(viewer_redraw, acorn_picture, Machine::acorn, noise(), "+++")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(viewer_redraw, acorn_shrunk_picture, Machine::acorn, noise(), "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(viewer_redraw, acorn_text, Machine::acorn, prose(), "")
    ->Unit(benchmark::kMillisecond);
