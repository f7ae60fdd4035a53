#include "cli/common.hpp"
#include "cli/stage.hpp"
#include "host/user_files.hpp"
#include "risk/program.hpp"
#include "risk/save.hpp"
#include "shell/recognise.hpp"

#include <utility>

namespace coverdisc::cli {
namespace {

/// The newest save that can be read and is not of a finished game.
template <class IsFinished>
StoredFile game_to_continue(const Shelf& shelf, const std::string& path, IsFinished is_finished) {
    for (const StoredFile& file : host::fetch(shelf)) {
        try {
            if (!is_finished(file)) {
                return file;
            }
        } catch (const InputError& error) {
            tell(std::string{"passing over "} + error.what());
        }
    }
    throw InputError(path, "", "there is no saved game in progress to continue");
}

void play_risk(const Volume& folder, const PlayOptions& options) {
    const Stage stage{options.host};
    risk::Map map = load_map_for(folder, options.path, options.seats, options.placement);
    risk::Options game{
        .seed = stage.seed(), .seats = options.seats, .autosave = !options.host.headless};
    if (options.resume) {
        game.resume = game_to_continue(risk::shelf_for(map), options.path, [&](const auto& file) {
            return risk::read_save(map.board, file).is_over();
        });
    }
    stage.run(*risk::make_program(std::move(map), std::move(game)));
}

} // namespace

ExitStatus play(const PlayOptions& options) {
    const shell::Playable playable = shell::recognise(options.path);
    play_risk(*playable.folder, options);
    return ExitStatus::done;
}

} // namespace coverdisc::cli
