// How the editor hands out a map, for an emulator or a friend.
#include "risk/editor/editor.hpp"

#include "acorn/question.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk::editor {
namespace {

/// A message box has room for one.
std::string first_of(const Findings& losses) {
    if (losses.empty()) {
        return "";
    }
    const Finding& first = losses.front();
    return fmt::format("\n\n{}: {}{}.", first.file.substr(first.file.rfind('/') + 1), first.message,
                       losses.size() > 1 ? fmt::format(" (and {} more)", losses.size() - 1) : "");
}

} // namespace

void Editor::offer_export() {
    desktop_.open<acorn::Question>(
        "Export",
        "A floppy image opens in any Archimedes emulator. A zip is smaller to send. Both hold the "
        "map as it is now, saved or not.",
        std::vector<ui::Button>{
            {{}, "Cancel", {}, Key::typing('c')},
            {{}, "Zip", [this] { export_as(ExportKind::zip); }, Key::typing('z')},
            {{}, "Floppy", [this] { export_as(ExportKind::floppy); }, Key{KeyCode::enter}}});
}

void Editor::export_as(ExportKind kind) {
    requests_.compute(
        [pack = options_.pack, files = document_.all_files(), kind] { return pack(files, kind); },
        [this](Computed<PackedMap>& result) {
            try {
                const PackedMap packed = result.take();
                export_file(requests_, name_.substr(name_.starts_with('!') ? 1 : 0), packed.ending,
                            packed.bytes,
                            [this, losses = first_of(packed.losses)](const std::string& news) {
                                say(news + losses);
                            });
            } catch (const InputError& error) {
                show_error("The map is not exported, because " + error.finding().message + '.');
            }
        });
}

} // namespace coverdisc::risk::editor
