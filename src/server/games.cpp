#include "server/games.hpp"

#include "formats/base/text.hpp"
#include "risk/players/bot_protocol.hpp"
#include "server/limits.hpp"
#include "server/new_game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::server {
namespace {

using namespace std::chrono_literals;

/// A game's computers play for this long, and then the requests that have come are heard.
constexpr auto computers_slice = 3ms;
constexpr auto between_looks_at_a_bot = 5ms;
constexpr auto between_sweeps = 1s;

std::optional<std::size_t> count_in(const Request& request, const std::string& name) {
    const auto found = request.query.find(name);
    if (found == request.query.end()) {
        return std::nullopt;
    }
    const auto number = text::to_number<int>(found->second);
    if (!number || *number < 0) {
        throw Refusal(Status::bad_request, fmt::format("\"{}\" must be a whole number", name));
    }
    return *number;
}

void require_method(const Request& request, std::string_view method) {
    if (request.method != method) {
        throw Refusal(Status::wrong_method, fmt::format("that takes {}", method));
    }
}

void change(ServedGame& game, const Caller& caller, std::string_view what, const Request& request) {
    const auto body = [&] { return risk::parse_answer(request.body); };
    if (what == "moves") {
        game.move(caller, body());
    } else if (what == "resign") {
        game.resign(caller);
    } else if (what == "messages") {
        const JsonInput message = body();
        const auto news = message.find("news");
        game.say(caller, message["text"].string(),
                 news ? std::optional{news->integer()} : std::nullopt);
    } else if (what == "spread") {
        game.spread(caller);
    } else if (what == "seats") {
        game.reseat(caller, body()["seat"].integer(), body()["player"].string());
    } else {
        throw Refusal(Status::not_found, "there is no such request");
    }
}

} // namespace

Games::Held& Games::add(std::unique_ptr<ServedGame> game) {
    Held& held = games_[game->id()];
    held.game = std::move(game);
    note_change(held);
    return held;
}

const ServedGame& Games::start(const NewGame& game, std::unique_ptr<host::Bots> bots) {
    if (games_.size() >= most_games) {
        throw Refusal(
            Status::too_many,
            fmt::format("a server holds at most {} games: remove some with the host's link",
                        most_games));
    }
    return *add(std::make_unique<ServedGame>(game, services_, std::move(bots))).game;
}

void Games::resume(std::string_view lines, const std::string& name,
                   std::unique_ptr<Journal> journal) {
    auto game = std::make_unique<ServedGame>(lines, name, std::move(journal), services_);
    if (games_.contains(game->id())) {
        throw InputError(name, "", "it is a copy of another game");
    }
    add(std::move(game));
}

std::vector<JsonObject> Games::listings() const {
    std::vector<JsonObject> all;
    all.reserve(games_.size());
    for (const auto& [id, held] : games_) {
        all.push_back(held.game->listing(site_));
    }
    return all;
}

void Games::handle(const Request& request, const Respond& respond) {
    try {
        route(request, respond);
    } catch (const Refusal& refusal) {
        respond(refusal.response());
    } catch (const std::invalid_argument& fault) {
        respond(Refusal{Status::bad_request, fault.what()}.response());
    } catch (const InputError& fault) {
        respond(Refusal{Status::bad_request, fault.what()}.response());
    }
}

void Games::route(const Request& request, const Respond& respond) {
    const std::vector<std::string_view> parts =
        text::split(std::string_view{request.path}.substr(path_prefix.size()), '/');
    if (parts.empty() || parts[0] != "games" || parts.size() > 3) {
        throw Refusal(Status::not_found, "there is no such request");
    }
    const bool is_host = is_same_token(request.token, host_token_);
    if (parts.size() == 1 && is_host) {
        respond(handle_hosting(request));
        return;
    }
    // A stranger is not told whether there is such a game.
    const auto found = parts.size() > 1 ? games_.find(std::string{parts[1]}) : games_.end();
    std::optional<Caller> caller;
    if (found != games_.end()) {
        caller = is_host ? Caller{.is_host = true} : found->second.game->caller_with(request.token);
    }
    if (!caller) {
        throw Refusal(Status::unauthorised, "the link is wrong, or its game has been removed");
    }

    Held& held = found->second;
    if (parts.size() == 2 && request.method == "DELETE" && is_host) {
        held.game->remove();
        answer_waiters(held, Moment::max());
        games_.erase(found);
        respond(json_response(std::string{"{}"}));
    } else if (parts.size() == 2) {
        require_method(request, "GET");
        handle_view(held, *caller, request, respond);
    } else if (parts[2] == "map") {
        require_method(request, "GET");
        respond(json_response(held.game->map()));
    } else {
        require_method(request, "POST");
        const std::size_t from = count_in(request, "from").value_or(held.game->steps());
        change(*held.game, *caller, parts[2], request);
        note_change(held);
        held.game->sync();
        respond(json_response(held.game->view(*caller, from).text()));
    }
}

Response Games::handle_hosting(const Request& request) {
    if (request.method == "GET") {
        return json_response(JsonObject{{"games", listings()}}.text());
    }
    require_method(request, "POST");
    return json_response(start(new_game(request, services_)).listing(site_).text());
}

void Games::handle_view(Held& held, const Caller& caller, const Request& request,
                        const Respond& respond) const {
    const auto after = count_in(request, "after");
    if (!after) {
        respond(json_response(held.game->view(caller, count_in(request, "from")).text()));
        return;
    }
    const auto news = count_in(request, "news");
    const Moment now = services_.now();
    // The oldest is most likely to have gone, as when a page is loaded again.
    const auto is_theirs = [&](const Waiter& waiter) { return waiter.caller.seat == caller.seat; };
    if (static_cast<std::size_t>(std::ranges::count_if(held.waiters, is_theirs)) >=
        most_waiting_for_a_token) {
        const auto oldest = std::ranges::find_if(held.waiters, is_theirs);
        oldest->respond(Refusal{Status::unavailable, "too many are using that link"}.response());
        held.waiters.erase(oldest);
    }
    held.waiters.push_back({caller, *after,
                            news ? std::optional{static_cast<int>(*news)} : std::nullopt,
                            now + longest_wait, respond});
    answer_waiters(held, now);
}

void Games::answer_waiters(Held& held, Moment now) {
    const ServedGame& game = *held.game;
    std::erase_if(held.waiters, [&](const Waiter& waiter) {
        const bool is_due = game.steps() > waiter.after || now >= waiter.until ||
                            (waiter.news && *waiter.news != game.news());
        if (is_due) {
            waiter.respond(json_response(game.view(waiter.caller, waiter.after).text()));
        }
        return is_due;
    });
}

void Games::note_change(Held& held) {
    answer_waiters(held, services_.now());
    if (held.game->awaits_computer() && !std::exchange(held.is_queued, true)) {
        queue_.push_back(held.game->id());
    }
}

std::chrono::milliseconds Games::work() {
    const Moment start = services_.now();
    if (start >= next_sweep_) {
        next_sweep_ = start + between_sweeps;
        for (auto& [id, held] : games_) {
            answer_waiters(held, start);
        }
    }
    if (queue_.empty()) {
        return between_sweeps;
    }
    const auto found = games_.find(queue_.front());
    queue_.pop_front();
    if (found != games_.end()) {
        ServedGame& game = *found->second.game;
        const std::size_t steps = game.steps();
        try {
            while (game.awaits_computer() && game.play_computer() &&
                   services_.now() < start + computers_slice) {
            }
        } catch (const Refusal&) {
            // The journal cannot be written. It is tried again, as a slow bot is.
            stalled_ = queue_.size() + 1;
        }
        stalled_ = game.steps() > steps ? 0 : stalled_ + 1;
        found->second.is_queued = false;
        note_change(found->second);
    }
    return stalled_ > queue_.size() ? between_looks_at_a_bot : 0ms;
}

void Games::close() {
    for (auto& [id, held] : games_) {
        answer_waiters(held, Moment::max());
    }
}

} // namespace coverdisc::server
