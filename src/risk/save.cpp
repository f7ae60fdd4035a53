#include "risk/save.hpp"

#include "formats/findings.hpp"
#include "formats/text.hpp"
#include "risk/notation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace coverdisc::risk {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "coverdisc risk game";
constexpr std::string_view rules_name = "original";

/// Only what the rules see, so that a map can be renamed, moved or repainted under its saves.
Json describe(const Board& board) {
    const auto numbers = [](const Territories& territories) {
        std::string list;
        for (const Territory t : territories) {
            list += fmt::format("{}{}", list.empty() ? "" : " ", t.number());
        }
        return list;
    };
    Json neighbours = Json::array();
    for (const Territory t : board.territories()) {
        Territories sorted = board.neighbours(t);
        std::ranges::sort(sorted);
        neighbours.push_back(numbers(sorted));
    }
    Json regions = Json::array();
    for (const Region& region : board.regions()) {
        regions.push_back({{"territories", numbers(region.territories)}, {"bonus", region.bonus}});
    }
    return {{"neighbours", neighbours}, {"regions", regions}};
}

/// Reads the fields of one save, blaming the right one for any fault.
class SaveReader {
public:
    explicit SaveReader(const StoredFile& file) : name_(file.name) {
        try {
            json_ = Json::parse(file.contents);
        } catch (const Json::parse_error& error) {
            fail(fmt::format("byte {}", error.byte), "the saved game is damaged: it is not JSON");
        } catch (const Json::exception&) {
            fail("", "the saved game is damaged: it holds a number that is out of range");
        }
    }

    Match read(const Board& board) const {
        check_compatible(board);
        Record record{.seed = big_number("seed"), .seats = seats()};
        record.deal = deal(board, static_cast<int>(record.seats.size()));
        record.luck = Random{big_number("luck")};
        record.whims = Random{big_number("whims")};
        for (const std::string& line : field<std::vector<std::string>>("steps")) {
            const auto step = parse_step(line);
            if (!step) {
                fail("steps", fmt::format("step {}, '{}', cannot be understood",
                                          record.steps.size() + 1, line));
            }
            record.steps.push_back(*step);
        }
        try {
            return {board, std::move(record)};
        } catch (const IllegalStep& error) {
            fail("steps", error.what());
        }
    }

private:
    [[noreturn]] void fail(std::string where, std::string message) const {
        throw InputError(name_, std::move(where), std::move(message));
    }

    template <class Value>
    Value field(const std::string& key) const {
        try {
            return json_.at(key).get<Value>();
        } catch (const Json::exception&) {
            fail(key, "the saved game is damaged: this is missing or of the wrong type");
        }
    }

    void check_compatible(const Board& board) const {
        if (field<std::string>("format") != format_name) {
            fail("format", "this is not a saved game of !Risk");
        }
        if (const auto version = field<long long>("version"); version != save_format_version) {
            fail("version", fmt::format("the game is in format {}, and this coverdisc reads "
                                        "format {}: it needs a newer one",
                                        version, save_format_version));
        }
        if (const auto rules = field<std::string>("rules"); rules != rules_name) {
            fail("rules", fmt::format("this coverdisc does not know the rules '{}'", rules));
        }
        const auto saved = json_.find("board");
        if (saved == json_.end() || nlohmann::json(*saved) != nlohmann::json(describe(board))) {
            fail("board", "the map's borders or regions have changed since the game was saved");
        }
    }

    /// Kept as strings, since many JSON readers round anything over 53 bits.
    std::uint64_t big_number(const std::string& key) const {
        const auto digits = field<std::string>(key);
        const auto value = text::to_number<std::uint64_t>(digits);
        if (!value) {
            fail(key, fmt::format("'{}' is not a 64-bit number", digits));
        }
        return *value;
    }

    Seats seats() const {
        try {
            return parse_seats(field<std::string>("players"));
        } catch (const std::invalid_argument& error) {
            fail("players", error.what());
        }
    }

    PerTerritory<Player> deal(const Board& board, int players) const {
        const auto digits = field<std::string>("deal");
        const std::string player_digits = std::string{"012345"}.substr(0, players);
        if (std::ssize(digits) != board.size() ||
            digits.find_first_not_of(player_digits) != std::string::npos ||
            player_digits.find_first_not_of(digits) != std::string::npos) {
            fail("deal", "every territory must have a player, and every player a territory");
        }
        PerTerritory<Player> owners{board.size()};
        for (const Territory t : board.territories()) {
            owners[t] = digits[t.index] - '0';
        }
        return owners;
    }

    std::string name_;
    Json json_;
};

} // namespace

std::string write_save(const Match& match) {
    const Record& record = match.record();
    std::string players;
    for (const Seat& seat : record.seats) {
        players += fmt::format("{}{}", players.empty() ? "" : ",", seat.name);
    }
    std::string deal;
    for (const Player owner : record.deal) {
        deal += std::to_string(owner);
    }
    Json save{{"format", format_name},
              {"version", save_format_version},
              {"rules", rules_name},
              {"players", players},
              {"seed", std::to_string(record.seed)},
              {"luck", std::to_string(record.luck.state())},
              {"whims", std::to_string(record.whims.state())},
              {"board", describe(match.game().board())},
              {"deal", deal}};
    Json& steps = save["steps"] = Json::array();
    for (const Step& step : record.steps) {
        steps.push_back(to_notation(step));
    }
    return save.dump(1) + '\n';
}

Match read_save(const Board& board, const StoredFile& file) {
    return SaveReader{file}.read(board);
}

} // namespace coverdisc::risk
