#include "risk/players/bot_protocol.hpp"

#include "core/overloaded.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "risk/game/notation.hpp"
#include "risk/rules/legal_moves.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <limits>

namespace coverdisc::risk {
namespace {

using Json = nlohmann::ordered_json;

Json numbers_of(const Territories& territories) {
    Json numbers = Json::array();
    for (const Territory t : territories) {
        numbers.push_back(t.number());
    }
    return numbers;
}

Json describe_territories(const Game& game) {
    Json territories = Json::array();
    for (const Territory t : game.board().territories()) {
        Json& entry = territories.emplace_back();
        entry["owner"] = game.owner(t) == nobody ? Json{} : Json(game.owner(t));
        entry["units"] = game.units(t);
        entry["neighbours"] = numbers_of(game.board().neighbours(t));
    }
    return territories;
}

Json describe_regions(const Board& board) {
    Json regions = Json::array();
    int last = 0;
    for (const Region& region : board.regions()) {
        last = region.territories.empty() ? last : region.territories.back().number();
        regions.push_back({{"last", last}, {"bonus", region.bonus}});
    }
    return regions;
}

/// How many cards the others hold is there for all to see, but not which.
Json describe_players(const Game& game) {
    Json players = Json::array();
    for (Player p = 0; p < game.players(); ++p) {
        Json& entry = players.emplace_back();
        entry["cards"] = game.hand(p).size();
        if (p < std::ssize(game.capitals())) {
            entry["capital"] = game.capitals()[p].number();
        }
    }
    return players;
}

Json describe_rules(const Rules& rules) {
    Json options;
    for (const RuleOption& option : rule_options()) {
        options[std::string{option.name}] = option.values[option.get(rules)].name;
    }
    return options;
}

Json describe_mission(const Mission& mission) {
    if (!mission.regions.empty()) {
        return {{"regions", mission.regions}};
    }
    if (mission.victim) {
        return {{"victim", *mission.victim}};
    }
    return {{"territories", mission.territories}, {"garrison", mission.garrison}};
}

Json describe_move(const Game& game, const LegalMove& legal) {
    Json entry;
    const auto crossing = [&](const char* verb, Territory from, Territory to) {
        entry["do"] = verb;
        entry["from"] = from.number();
        entry["to"] = to.number();
    };
    const auto with_range = [&] {
        entry["min"] = legal.units.least;
        entry["max"] = legal.units.most;
    };
    std::visit(Overloaded{
                   [&](const Trade& trade) {
                       const auto& [first, second, third] = trade.set.cards;
                       entry = {{"do", "trade"},
                                {"cards", {name_of(first), name_of(second), name_of(third)}},
                                {"value", game.value_of(trade.set)}};
                   },
                   [&](const Deploy& place) {
                       entry["do"] = "place";
                       entry["to"] = place.to.number();
                       with_range();
                   },
                   [&](const Rest&) { entry["do"] = "rest"; },
                   [&](const Attack& attack) { crossing("attack", attack.from, attack.to); },
                   [&](const Occupy&) {
                       crossing("occupy", game.capture().from, game.capture().to);
                       with_range();
                   },
                   [&](const March& march) {
                       crossing("move", march.from, march.to);
                       with_range();
                   },
                   [&](const EndTurn&) { entry["do"] = "end"; },
               },
               legal.move);
    return entry;
}

class Answer {
public:
    Answer(const Seat& bot, std::string_view line)
        : bot_(bot), line_(line), json_(nlohmann::json::parse(line, nullptr, false)) {
        if (!json_.is_object()) {
            refuse("it is not a JSON object");
        }
    }

    /// Nothing if the field is left out.
    std::optional<int> number(const char* key, UnitRange range) const {
        const auto field = json_.find(key);
        if (field == json_.end() || field->is_null()) {
            return std::nullopt;
        }
        if (!field->is_number_integer()) {
            refuse(fmt::format("\"{}\" must be a whole number", key));
        }
        if (const auto value = field->get<double>(); value < range.least || value > range.most) {
            refuse(fmt::format("\"{}\" must be from {} to {}", key, range.least, range.most));
        }
        return field->get<int>();
    }

    [[noreturn]] void refuse(std::string_view reason) const {
        constexpr std::size_t longest_quotation = 80;
        throw InputError(bot_.name, "",
                         fmt::format("the bot's answer '{}{}' is illegal: {}",
                                     text::printable(line_.substr(0, longest_quotation)),
                                     line_.size() > longest_quotation ? "..." : "", reason));
    }

private:
    const Seat& bot_;
    std::string_view line_;
    nlohmann::json json_;
};

} // namespace

std::string write_request(const Game& game) {
    Json request;
    request["you"] = game.player();
    request["round"] = game.round();
    request["phase"] = name_of(game.phase());
    request["captured"] = game.has_captured();
    request["rules"] = describe_rules(game.rules());
    request["sets_traded"] = game.sets_traded();
    if (game.rules().goal == Goal::missions) {
        request["mission"] = describe_mission(game.mission(game.player()));
    }
    request["players"] = describe_players(game);
    request["territories"] = describe_territories(game);
    request["regions"] = describe_regions(game.board());
    request["cards"] = names_of(game.hand(game.player()));
    Json& legal = request["legal"] = Json::array();
    for (const LegalMove& move : legal_moves(game)) {
        legal.push_back(describe_move(game, move));
    }
    return request.dump();
}

Choice read_answer(const Game& game, const Seat& bot, std::string_view answer) {
    const Answer fields{bot, answer};
    const std::vector<LegalMove> moves = legal_moves(game);
    const auto index = fields.number("choice", {0, static_cast<int>(moves.size()) - 1});
    if (!index) {
        fields.refuse("it has no \"choice\"");
    }
    const LegalMove& legal = moves[*index];
    if (std::holds_alternative<Attack>(legal.move)) {
        return {legal.move, fields.number("units", {0, std::numeric_limits<int>::max()})};
    }
    if (legal.units.most == 0) {
        return {legal.move};
    }
    return {legal.with_units(fields.number("units", legal.units).value_or(legal.units.least))};
}

} // namespace coverdisc::risk
