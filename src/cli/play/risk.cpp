#include "cli/common.hpp"
#include "cli/play/play.hpp"
#include "cli/play/resume.hpp"
#include "risk/game/save.hpp"
#include "risk/program.hpp"

#include <utility>

namespace coverdisc::cli {
namespace {

Opened<risk::Match> match_to_continue(const risk::Map& map, const std::string& path) {
    std::optional<Opened<risk::Match>> opened;
    const auto is_of_this_edition = [&](const StoredFile& file) {
        return risk::is_save_for(map.board, file);
    };
    const auto open = [&](const StoredFile& file) {
        opened = {file, risk::read_save(map.board, file)};
        return !opened->game.is_over();
    };
    open_game_to_continue(risk::shelf_for(map), path, {is_of_this_edition, open});
    return std::move(*opened);
}

} // namespace

void play_risk(const shell::Playable& playable, const PlayOptions& options) {
    if (options.terminal) {
        throw UsageError("--terminal is for adventures: !Risk needs a window");
    }
    const Runner runner{options.host};
    risk::Map map =
        load_map_for(playable.folder, options.path, options.game.seats, options.placement);
    risk::Options game{.seed = runner.seed(),
                       .seats = options.game.seats,
                       .rules = options.game.rules,
                       .autosave = !options.host.headless,
                       .font = runner.fonts().acorn};
    if (options.resume) {
        game.resume = [&](const risk::Map& kept) { return match_to_continue(kept, options.path); };
    }
    runner.note(playable, risk::shelf_for(map));
    runner.run(*risk::make_program(std::move(map), std::move(game)), options.game.bot_timeout);
}

} // namespace coverdisc::cli
