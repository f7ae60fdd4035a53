#include "risk/save.hpp"

#include "core/save_file.hpp"
#include "risk/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr SaveFormat format{"coverdisc risk game", save_format_version};
constexpr const char* rules_name = "original";

std::string numbers(const Territories& territories) {
    std::vector<int> sorted(territories.size());
    std::ranges::transform(territories, sorted.begin(), &Territory::number);
    std::ranges::sort(sorted);
    return fmt::format("{}", fmt::join(sorted, " "));
}

/// Only what the rules see, so that a map can be moved or repainted under its saves.
std::vector<std::string> describe(const Board& board) {
    std::vector<std::string> lines;
    for (const Territory t : board.territories()) {
        lines.push_back(fmt::format("{} borders {}", t.number(), numbers(board.neighbours(t))));
    }
    for (const Region& region : board.regions()) {
        lines.push_back(fmt::format("{} pay {}", numbers(region.territories), region.bonus));
    }
    return lines;
}

Seats read_seats(const SaveFile& saved) {
    try {
        return parse_seats(saved.text("players"));
    } catch (const std::invalid_argument& error) {
        saved.fail("players", error.what());
    }
}

PerTerritory<Player> read_deal(const SaveFile& saved, const Board& board, std::size_t players) {
    const std::string digits = saved.text("deal");
    const std::string player_digits = std::string{"012345"}.substr(0, players);
    if (std::ssize(digits) != board.size() ||
        digits.find_first_not_of(player_digits) != std::string::npos ||
        player_digits.find_first_not_of(digits) != std::string::npos) {
        saved.fail("deal", "every territory must have a player, and every player a territory");
    }
    PerTerritory<Player> owners{board.size()};
    for (const Territory t : board.territories()) {
        owners[t] = digits[t.index] - '0';
    }
    return owners;
}

std::vector<Step> read_steps(const SaveFile& saved) {
    std::vector<Step> steps;
    for (const std::string& line : saved.lines("steps")) {
        const auto step = parse_step(line);
        if (!step) {
            saved.fail("steps",
                       fmt::format("step {}, '{}', cannot be understood", steps.size() + 1, line));
        }
        steps.push_back(*step);
    }
    return steps;
}

} // namespace

std::string write_save(const Match& match) {
    const Record& record = match.record();
    std::vector<std::string_view> players(record.seats.size());
    std::ranges::transform(record.seats, players.begin(), &Seat::name);
    std::vector<std::string> steps(record.steps.size());
    std::ranges::transform(record.steps, steps.begin(), to_notation);

    SaveFile file{format};
    file.set("rules", rules_name);
    file.set("players", fmt::format("{}", fmt::join(players, ",")));
    file.set("seed", record.seed);
    file.set("luck", record.luck.state());
    file.set("whims", record.whims.state());
    file.set("board", describe(match.game().board()));
    file.set("deal", fmt::format("{}", fmt::join(record.deal, "")));
    file.set("steps", steps);
    return file.write();
}

Match read_save(const Board& board, const StoredFile& file) {
    const SaveFile saved{format, file};
    if (const std::string rules = saved.text("rules"); rules != rules_name) {
        saved.fail("rules", fmt::format("this coverdisc does not know the rules '{}'", rules));
    }
    if (saved.lines("board") != describe(board)) {
        saved.fail("board", "it is of another map, or the borders or regions have changed since");
    }
    Record record{.seed = saved.number("seed"), .seats = read_seats(saved)};
    record.deal = read_deal(saved, board, record.seats.size());
    record.steps = read_steps(saved);
    record.luck = Random{saved.number("luck")};
    record.whims = Random{saved.number("whims")};
    try {
        return {board, std::move(record)};
    } catch (const IllegalStep& error) {
        saved.fail("steps", error.what());
    }
}

} // namespace coverdisc::risk
