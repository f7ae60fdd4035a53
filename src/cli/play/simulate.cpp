#include "cli/common.hpp"
#include "cli/options.hpp"
#include "cli/play/game_options.hpp"
#include "formats/base/text.hpp"
#include "host/posix/file_system.hpp"
#include "host/posix/threads.hpp"
#include "risk/game/simulation.hpp"
#include "shell/start/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <thread>

namespace coverdisc::cli {
namespace {

struct SimulateOptions {
    std::string path;
    Access access;
    GameOptions game{.seats = risk::Seats(4, risk::seats::normal)};
    int games = 1000;
    std::optional<std::uint64_t> seed;
    int jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    bool json = false;
    std::optional<risk::Placement> placement;
};

double mean_rounds(const risk::Tally& tally) {
    return static_cast<double>(tally.rounds) / tally.games;
}

void print_as_json(const risk::Board& board, const risk::Simulation& simulation,
                   const risk::Tally& tally) {
    JsonObject dice;
    for_each_point({1, 1, risk::most_attacking_dice, risk::most_defending_dice}, [&](Point count) {
        const auto& rolls = tally.rolls[count];
        dice[fmt::format("{}v{}", count.x, count.y)] =
            std::vector(rolls.begin(), rolls.begin() + std::min(count.x, count.y) + 1);
    });
    JsonArray intervals;
    for (std::size_t i = 0; i < simulation.seats.size(); ++i) {
        const auto [low, high] = risk::confidence_interval(tally.wins[i], tally.games);
        intervals.emplace_back(JsonArray{low, high});
    }
    JsonArray regions;
    for (std::size_t i = 0; i < tally.regions.size(); ++i) {
        regions.emplace_back(JsonObject{{"name", board.regions()[i].name},
                                        {"held", tally.regions[i].held},
                                        {"wins", tally.regions[i].wins},
                                        {"paid", tally.share_paid_by(tally.regions[i])}});
    }
    print_json(
        {{"games", tally.games},
         {"wins",
          std::vector(tally.wins.begin(), tally.wins.begin() + std::ssize(simulation.seats))},
         {"intervals", intervals},
         {"by_turn_order", std::span{tally.wins_by_turn_order}.first(simulation.seats.size())},
         {"regions", regions},
         {"unfinished", tally.unfinished},
         {"rounds", mean_rounds(tally)},
         {"dice", dice},
         {"seed", simulation.seed}});
}

void print_as_text(const risk::Board& board, const risk::Simulation& simulation,
                   const risk::Tally& tally) {
    print_line(fmt::format("{} from seed {}, of {:.1f} rounds on average",
                           text::counted(tally.games, "game"), simulation.seed,
                           mean_rounds(tally)));
    print_line("      Wins   Share    95% interval");
    const auto print_share = [&](std::string_view name, int count) {
        const auto [low, high] = risk::confidence_interval(count, tally.games);
        print_line(fmt::format("{:10} {:6.1f}%  {:5.1f} to {:5.1f}  {}", count,
                               100.0 * count / tally.games, 100 * low, 100 * high, name));
    };
    for (std::size_t i = 0; i < simulation.seats.size(); ++i) {
        print_share(simulation.seats[i].name, tally.wins[i]);
    }
    print_share("unfinished", tally.unfinished);
    print_line("");
    print_line("By turn order");
    for (std::size_t i = 0; i < simulation.seats.size(); ++i) {
        print_share(std::to_string(i + 1), tally.wins_by_turn_order[i]);
    }
    if (!tally.regions.empty()) {
        print_line("");
        print_line("Regions: games held, won by the first holder, and share of all units paid");
        print_line("      Held     Won    Paid");
    }
    for (std::size_t i = 0; i < tally.regions.size(); ++i) {
        const risk::RegionTally& region = tally.regions[i];
        print_line(fmt::format("{:10} {:6.1f}% {:6.1f}%  {} ({:+})", region.held,
                               100.0 * region.wins / std::max(1, region.held),
                               100 * tally.share_paid_by(region),
                               text::printable(board.regions()[i].name), board.regions()[i].bonus));
    }
}

risk::BotLine start_bot(const risk::Seat& seat, host::Bot::Seconds timeout) {
    return [bot = std::make_shared<host::Bot>(seat, timeout)](std::string request) {
        bot->ask(std::move(request));
        return bot->wait();
    };
}

ExitStatus simulate(const SimulateOptions& options) {
    if (std::ranges::any_of(options.game.seats, &risk::Seat::is_human)) {
        throw UsageError("--players: only computers can play in a simulation, not 'human'");
    }
    const risk::Map map =
        risk::load_map(host::find_playable(options.path, options.access).folder, options.placement);
    require_usable(map.findings, options.path);
    shell::require_room_for(options.game.seats, map.board, options.path);
    const risk::Simulation simulation{
        .seats = options.game.seats,
        .games = options.games,
        .seed = options.seed.value_or(fresh_seed()),
        .jobs = options.jobs,
        .rules = options.game.rules,
        .start_bot =
            [&](const risk::Seat& seat) { return start_bot(seat, options.game.bot_timeout); },
        .run_jobs = host::run_in_threads};
    const risk::Tally tally = risk::simulate(map.board, simulation);
    if (options.json) {
        print_as_json(map.board, simulation, tally);
    } else {
        print_as_text(map.board, simulation, tally);
    }
    return ExitStatus::done;
}

} // namespace

Command simulate_command() {
    const auto options = std::make_shared<SimulateOptions>();
    return {
        "simulate",
        "Have computers play many games of !Risk",
        {{required(
             text_option("MAP", "TEXT", options->path, "A map directory, or a bundled name"))},
         game_options(options->game, "random, easy, normal, hard, angry, cluster, pixie and "
                                     "exec:COMMAND (default: four normal)"),
         {number("--games", options->games, 1, 1'000'000'000, "How many (default: 1000)"),
          seed_option(options->seed),
          number("--jobs", options->jobs, 1, 256, "Threads (default: one for each core)"),
          flag("--json", options->json, "Report in JSON"), placement_option(options->placement)},
         access_options(options->access)},
        {"simulate world --players easy,normal --games 500",
         "simulate usa --players 'hard,exec:./bot' --rules board"},
        [options] { return simulate(*options); }};
}

} // namespace coverdisc::cli
