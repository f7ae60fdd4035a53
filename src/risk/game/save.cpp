#include "risk/game/save.hpp"

#include "risk/game/notation.hpp"
#include "storage/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr SaveFormat format{"coverdisc risk game", save_format_version};
constexpr const char* over = "over";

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

/// A field that is written as it would be on the command line.
auto read_list(const SaveFile& saved, const std::string& key, auto parse) {
    try {
        return parse(saved.text(key));
    } catch (const std::invalid_argument& error) {
        saved.fail(key, error.what());
    }
}

std::vector<std::string> to_lines(const auto& items) {
    std::vector<std::string> lines(items.size());
    std::ranges::transform(items, lines.begin(),
                           [](const auto& item) { return to_notation(item); });
    return lines;
}

bool fits(const Mission& mission, const Board& board, Player player, int players) {
    if (mission.victim && (*mission.victim == player || *mission.victim >= players)) {
        return false;
    }
    if (mission.regions.empty()) {
        return UnitRange{1, board.size()}.contains(mission.territories) &&
               UnitRange{1, 2}.contains(mission.garrison);
    }
    return std::ranges::all_of(mission.regions, [&](int region) {
        return region >= 0 && region < std::ssize(board.regions());
    });
}

Missions read_missions(const SaveFile& saved, const Board& board, int players) {
    const std::vector<std::string> lines = saved.lines("missions");
    if (std::ssize(lines) != players) {
        saved.fail("missions", "every player must have one mission");
    }
    Missions missions;
    for (Player player = 0; player < players; ++player) {
        const auto mission = parse_mission(lines[player]);
        if (!mission || !fits(*mission, board, player, players)) {
            saved.fail("missions",
                       fmt::format("'{}' is not a mission for this game", lines[player]));
        }
        missions.push_back(*mission);
    }
    return missions;
}

PerTerritory<Player> read_deal(const SaveFile& saved, const Board& board, int players) {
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

    SaveFile file{format};
    file.set("rules", name_of(record.rules));
    file.set("players", fmt::format("{}", fmt::join(players, ",")));
    file.set("seed", record.seed);
    file.set("luck", record.luck.state());
    file.set("whims", record.whims.state());
    file.set("board", describe(match.game().board()));
    if (record.rules.start == Start::dealt) {
        file.set("deal", fmt::format("{}", fmt::join(record.deal, "")));
    }
    if (record.rules.goal == Goal::missions) {
        file.set("missions", to_lines(record.missions));
    }
    file.set("round", match.is_over() ? over : std::to_string(match.game().round()));
    file.set("steps", to_lines(record.steps));
    return file.write();
}

std::optional<std::string> progress_of(const StoredFile& file) {
    const SaveFile saved{format, file};
    if (!saved.has("round")) {
        return "";
    }
    if (saved.text("round") == over) {
        return std::nullopt;
    }
    return name_of_round(saved.number("round"));
}

bool is_save_for(const Board& board, const StoredFile& file) {
    return SaveFile{format, file}.lines("board") == describe(board);
}

Match read_save(const Board& board, const StoredFile& file) {
    const SaveFile saved{format, file};
    if (saved.lines("board") != describe(board)) {
        saved.fail("board", "it is of another map, or the borders or regions have changed since");
    }
    Record record{.seed = saved.number("seed"),
                  .seats = read_list(saved, "players", parse_seats),
                  .rules = read_list(saved, "rules", parse_rules)};
    const auto players = static_cast<int>(record.seats.size());
    if (players > board.size()) {
        saved.fail("players", "there are more players than territories");
    }
    record.deal = record.rules.start == Start::dealt ? read_deal(saved, board, players)
                                                     : PerTerritory<Player>{board.size(), nobody};
    if (record.rules.goal == Goal::missions) {
        record.missions = read_missions(saved, board, players);
    }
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
