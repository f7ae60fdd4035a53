// The editor's work on a map of 4016 by 2016 pixels and 240 territories. Each edit is timed with
// the check for faults that follows it, and is undone outside the timing.

#include "risk/editor/editor_tools.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/map_files.hpp"
#include "support/large_maps.hpp"

#include <benchmark/benchmark.h>

#include <functional>

using namespace coverdisc;
using namespace risk;
using namespace editor;

namespace {

using Edit = std::function<void(EditorTools&, Document&)>;

Original large_original() {
    static const MapFiles files = making::essential_files(test::patchwork({4016, 2016}, 20, 12));
    return {"!Large", files};
}

void drag_across(EditorTools& tools, Tool tool, Point from, Point to) {
    tools.take(tool);
    tools.handle_mouse(event::ButtonDown{from});
    tools.handle_mouse(event::PointerMoved{to});
    tools.handle_mouse(event::ButtonUp{to});
}

void large_stroke(EditorTools& tools, Document& /*document*/) {
    tools.go_to({110});
    drag_across(tools, Tool::brush, {10, 10}, {310, 190});
}

void editor_edit(benchmark::State& state, const Edit& edit) {
    Document document{large_original()};
    EditorTools tools{document};
    for ([[maybe_unused]] auto iteration : state) {
        edit(tools, document);
        benchmark::DoNotOptimize(document.findings().size());
        state.PauseTiming();
        tools.undo();
        state.ResumeTiming();
    }
}

/// Times only what follows a stroke.
void editor_then(benchmark::State& state, const Edit& next) {
    Document document{large_original()};
    EditorTools tools{document};
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        large_stroke(tools, document);
        benchmark::DoNotOptimize(document.findings().size());
        state.ResumeTiming();
        next(tools, document);
        benchmark::DoNotOptimize(document.findings().size());
        state.PauseTiming();
        tools.undo();
        state.ResumeTiming();
    }
}

void fill_territory(EditorTools& tools, Document& /*document*/) {
    tools.go_to({110});
    const Point number =
        tools.view().on_screen(Rect::at(tools.draft()[{110}].number, {8, 8})).centre();
    tools.choose({111});
    drag_across(tools, Tool::fill, number, number);
}

void fill_whole_sea(EditorTools& tools, Document& /*document*/) {
    tools.choose({0});
    drag_across(tools, Tool::fill, {}, {});
}

Edit changing(const std::function<void(Draft&)>& change) {
    return [change](EditorTools& tools, Document& /*document*/) { tools.change(change); };
}

const Edit link_far_apart = changing([](Draft& draft) { toggle_link(draft, {4}, {232}, false); });
const Edit remove_first = changing([](Draft& draft) { remove_territory(draft, {0}); });
const Edit add_a_territory = changing([](Draft& draft) { add_territory(draft, 0); });
const Edit widen = changing([](Draft& draft) { resize(draft, {4096, 2016}); });

void undo_last(EditorTools& tools, Document& /*document*/) {
    tools.undo();
}

void make_autosave(EditorTools& /*tools*/, Document& document) {
    benchmark::DoNotOptimize(making::essential_files(document.draft()));
}

void make_save(EditorTools& /*tools*/, Document& document) {
    benchmark::DoNotOptimize(document.files_to_save());
}

void make_trial_map(EditorTools& /*tools*/, Document& document) {
    benchmark::DoNotOptimize(&document.map());
}

} // namespace

BENCHMARK_CAPTURE(editor_edit, stroke, large_stroke)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, fill_territory, fill_territory)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, fill_whole_sea, fill_whole_sea)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, link, link_far_apart)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, add_territory, add_a_territory)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, remove_territory, remove_first)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_edit, resize, widen)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_then, undo, undo_last)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_then, autosave, make_autosave)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_then, save, make_save)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_then, try_a_game, make_trial_map)->Unit(benchmark::kMillisecond);
