#include "cli/game_options.hpp"

#include "cli/options.hpp"

namespace coverdisc::cli {

Options game_options(GameOptions& game, const std::string& kinds) {
    return {parsed("--players", "LIST", game.seats, risk::parse_seats, "Two to six of " + kinds),
            one_of(
                "--rules", {"original"}, [](std::size_t) {}, "The rules of !Risk")};
}

} // namespace coverdisc::cli
