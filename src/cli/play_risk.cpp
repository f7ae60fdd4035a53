#include "cli/common.hpp"
#include "cli/fonts.hpp"
#include "cli/play.hpp"
#include "cli/resume.hpp"
#include "risk/program.hpp"
#include "risk/save.hpp"

#include <utility>

namespace coverdisc::cli {

void play_risk(const Volume& folder, const PlayOptions& options) {
    if (options.terminal) {
        throw UsageError("--terminal is for adventures: !Risk needs a window");
    }
    const Stage stage{options.host};
    risk::Map map = load_map_for(folder, options.path, options.game.seats, options.placement);
    risk::Options game{.seed = stage.seed(),
                       .seats = options.game.seats,
                       .rules = options.game.rules,
                       .autosave = !options.host.headless,
                       .font = load_fonts(options.host.fonts).acorn};
    if (options.resume) {
        game.resume = game_to_continue(risk::shelf_for(map), options.path, [&](const auto& file) {
            return risk::read_save(map.board, file).is_over() ? Suitability::none
                                                              : Suitability::best;
        });
    }
    stage.run(*risk::make_program(std::move(map), std::move(game)), options.game.bot_timeout);
}

} // namespace coverdisc::cli
