// What each caller is told of a served game. No secret may leave by any other file.

#include "risk/game/notation.hpp"
#include "risk/game/save.hpp"
#include "risk/players/bot_protocol.hpp"
#include "server/served_game.hpp"

namespace coverdisc::server {
namespace {

/// A bot's command is the host's own business.
risk::Seat public_seat(const risk::Seat& seat) {
    return seat.is_bot() ? risk::Seat{std::string{risk::Seat::bot_prefix} + "bot"} : seat;
}

JsonObject opening_for(const risk::Record& whole, std::optional<risk::Player> seat) {
    risk::Record seen{.lineup = whole.lineup, .rules = whole.rules, .deal = whole.deal};
    for (risk::Seat& player : seen.lineup.seats) {
        player = public_seat(player);
    }
    seen.missions.resize(whole.missions.size());
    if (seat && !whole.missions.empty()) {
        seen.missions[*seat] = whole.missions[*seat];
    }
    JsonObject opening{{"version", risk::save_format_version}};
    opening.update(write_opening(seen));
    return opening;
}

} // namespace

std::optional<Caller> ServedGame::caller_with(std::string_view token) const {
    for (risk::Player seat = 0; seat < std::ssize(tokens_); ++seat) {
        if (is_same_token(token, tokens_[seat])) {
            return Caller{seat};
        }
    }
    return is_same_token(token, watch_token_) ? std::optional{Caller{}} : std::nullopt;
}

JsonObject ServedGame::view(const Caller& caller, std::optional<std::size_t> from) const {
    const risk::Game& game = match_->game();
    const risk::Record& record = match_->record();
    JsonObject request = request_for(game, caller.seat);
    if (!match_->awaits_human()) {
        request["legal"] = JsonArray{};
    }
    JsonArray seats;
    for (risk::Player p = 0; p < game.seats(); ++p) {
        const risk::Seat& seat = match_->seat(p);
        seats.emplace_back(JsonObject{{"name", record.lineup.name_of(p)},
                                      {"player", seat.is_bot() ? "bot" : seat.kind()},
                                      {"may_replace", may_replace(caller, p)}});
    }
    JsonArray messages;
    for (const auto& [sender, text, number] : messages_) {
        messages.emplace_back(JsonObject{{"number", number},
                                         {"from", sender == risk::nobody ? Json() : Json(sender)},
                                         {"text", text}});
    }
    JsonObject seen{{"step", steps()},    {"player", game.player()}, {"winner", game.winner()},
                    {"request", request}, {"seat", caller.seat},     {"seats", seats},
                    {"news", news_},      {"messages", messages}};
    seen["last_move"] = caller.seat ? last_moves_[*caller.seat] : steps();
    if (from) {
        std::vector<std::string> lines;
        for (std::size_t i = *from; i < steps(); ++i) {
            lines.push_back(to_notation(shown_[i].mover == caller.seat ? record.steps[i]
                                                                       : shown_[i].to_others));
        }
        seen["steps"] = lines;
    }
    if (from == 0U) {
        seen.update({{"opening", opening_for(record, caller.seat)}, {"watch", watch_token_}});
    }
    return seen;
}

JsonObject ServedGame::listing(const std::string& site) const {
    const auto way_in = [&](const std::string& token) {
        return token.empty()
                   ? JsonObject{{"token", nullptr}, {"link", nullptr}}
                   : JsonObject{{"token", token}, {"link", risk::GameLink{site, id_, token}.url()}};
    };
    const risk::Game& game = match_->game();
    JsonArray seats;
    for (risk::Player p = 0; p < game.seats(); ++p) {
        JsonObject seat{{"name", match_->record().lineup.name_of(p)},
                        {"player", match_->seat(p).kind()}};
        seat.update(way_in(tokens_[p]));
        seats.emplace_back(seat);
    }
    return {{"id", id_},
            {"seats", seats},
            {"watch", way_in(watch_token_)},
            {"map", map_name_},
            {"round", game.round()},
            {"player", game.player()},
            {"winner", game.winner()}};
}

} // namespace coverdisc::server
