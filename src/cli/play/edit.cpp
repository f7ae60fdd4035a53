#include "cli/common.hpp"
#include "cli/map_folder.hpp"
#include "cli/options.hpp"
#include "cli/play/edit_files.hpp"
#include "cli/play/runner.hpp"
#include "cli/report.hpp"
#include "formats/volumes/host/folder.hpp"
#include "formats/volumes/namesakes.hpp"
#include "host/posix/refuge.hpp"
#include "host/posix/safe_write.hpp"
#include "risk/editor/editor.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <memory>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;
namespace editor = risk::editor;

struct EditOptions {
    std::string path;
    std::string output;
    std::optional<risk::Placement> placement;
    Access access;
    HostOptions host;
};

std::optional<Time> last_change(const Volume& map) {
    const auto date_of = [&](std::string_view name) {
        return find_namesake(map, name).value_or(Entry{}).modified;
    };
    return std::max(date_of(risk::map_data_file), date_of(risk::sprites_file));
}

void offer(const host::Refuge& refuge, const std::optional<Volume>& map, editor::Setting& setting) {
    setting.refuge = refuge.path();
    setting.unsaved = refuge.unsaved();
    setting.is_unsaved_outdated =
        setting.unsaved && map && last_change(*map) > last_change(open_folder(refuge.path()));
}

ExitStatus edit(const EditOptions& options) {
    const Runner runner{options.host};
    host::clear_up_after_kill(options.path);
    host::clear_up_after_kill(options.output);
    if (!options.output.empty() && !is_vacant(options.output)) {
        throw host::WriteError(options.output, "it is already there");
    }
    const std::optional<Volume> folder = find_map(options.path, options.access);
    const bool is_on_host = folder && is_plain_folder(*folder, options.path, options.access);
    const bool is_copy = folder && (!is_on_host || !options.output.empty());
    const std::string source = is_on_host ? folder->path() : options.path;

    editor::Setting setting{
        .path = options.output,
        .game = {.seed = runner.seed(), .autosave = false, .font = runner.fonts().acorn}};
    if (setting.path.empty()) {
        setting.path = is_copy ? place_for_copy(*folder) : source;
    }
    std::optional<host::Refuge> refuge;
    if (!options.host.headless) {
        refuge.emplace(source, [](const std::string& what) { tell("passing over " + what); });
        offer(*refuge, folder, setting);
    }
    editor::Original original = folder ? read_original(*folder, is_copy) : editor::Original{};
    original.folder = folder_name(setting.path);
    original.placement = options.placement;

    editor::Editor program{std::move(original), setting};
    runner.run(program);

    Report report{options.access, true};
    if (is_copy && program.has_saved()) {
        copy_folders(*folder, setting.path, report.access());
        tell("saved a copy in " + fs::absolute(setting.path).string());
    }
    if (program.has_unsaved_work()) {
        tell(setting.refuge.empty()
                 ? "the script ended with changes that it had not saved"
                 : fmt::format(
                       "the unsaved changes are kept in {}, and come back when you next edit {}",
                       setting.refuge, options.path));
    } else if (refuge) {
        refuge->remove();
    }
    return report.status();
}

} // namespace

Command edit_command() {
    const auto options = std::make_shared<EditOptions>();
    return {
        "edit",
        "Make or change a !Risk map",
        {{required(text_option("MAP", "TEXT", options->path, "A map, or where to start a new one")),
          text_option("-o,--output", "DIR", options->output,
                      "Save a copy here, and leave MAP as it is"),
          placement_option(options->placement)},
         access_options(options->access),
         host_options(options->host)},
        {"edit '!Atlantis'", "edit world -o '!MyWorld'"},
        [options] { return edit(*options); }};
}

} // namespace coverdisc::cli
