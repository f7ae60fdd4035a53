#include "risk/link/connection.hpp"

#include "formats/base/text.hpp"
#include "risk/game/notation.hpp"
#include "risk/game/save.hpp"
#include "risk/players/bot_protocol.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk {
namespace {

constexpr int status_ok = 200;
constexpr int frames_between_tries = 2 * frames_per_second;

/// No answer, or one from a proxy whose server is down.
bool is_worth_repeating(const event::Fetched& answer) {
    constexpr int first_server_error = 500;
    return answer.status == 0 || answer.status >= first_server_error;
}

Player read_player(const JsonInput& number, int players) {
    if (number.integer() < 0 || number.integer() >= players) {
        number.fail("there is no such player");
    }
    return number.integer();
}

Hand read_hand(const JsonInput& request, int territories) {
    Hand hand;
    for (const std::string& name : request["cards"].strings()) {
        for (const Card card : all_cards) {
            hand.add(card, name_of(card) == name ? 1 : 0);
        }
    }
    if (const auto named = request.find("card_territories")) {
        for (const JsonInput& number : named->items()) {
            const Territory t = Territory::numbered(std::clamp(number.integer(), 1, territories));
            hand.remove(card_of(t));
            hand.add(card_of(t), t);
        }
    }
    return hand;
}

bool involves_luck(const Game& game, const Move& move) {
    return std::holds_alternative<Attack>(move) || std::holds_alternative<Trade>(move) ||
           game.earns_card(move);
}

} // namespace

std::string fault_in(const event::Fetched& answer) {
    if (answer.status == 0) {
        return "the server cannot be reached: " + answer.body;
    }
    try {
        return text::printable(JsonInput::parse(bytes_of(answer.body), "")["error"].string());
    } catch (const InputError&) {
        return fmt::format("the server is not coverdisc's, or is down (status {})", answer.status);
    }
}

RemoteGame RemoteGame::read(GameLink link, const Board& board, const JsonInput& view) {
    RemoteGame game{std::move(link), read_opening(board, view["opening"], Knowledge::partial)};
    if (!view["seat"].is_null()) {
        game.seat = read_player(view["seat"], game.record.lineup.size());
    }
    game.watch_token = view["watch"].string();
    game.update(view);
    return game;
}

void RemoteGame::update(const JsonInput& view) {
    const std::vector<JsonInput> lines = view["steps"].items();
    const std::uint64_t total = view["step"].unsigned_64();
    if (total > record.steps.size() + lines.size()) {
        view["steps"].fail("some are missing");
    }
    // Two requests are out at once, so an answer may repeat steps, or be older than the last.
    if (total >= record.steps.size()) {
        for (const JsonInput& line :
             std::span{lines}.last(static_cast<std::size_t>(total) - record.steps.size())) {
            const auto step = parse_step(line.string());
            if (!step) {
                line.fail("it cannot be understood");
            }
            record.steps.push_back(*step);
        }
        last_move = static_cast<std::size_t>(std::min(total, view["last_move"].unsigned_64()));
        hand = read_hand(view["request"], record.deal.size());
    }
    if (view["news"].integer() < news) {
        return;
    }
    const int seats = record.lineup.size();
    const std::vector<JsonInput> listed = view["seats"].items();
    if (std::ssize(listed) != seats) {
        view["seats"].fail("they are not those of this game");
    }
    news = view["news"].integer();
    players = record.lineup.seats;
    replaceable.clear();
    for (Player p = 0; p < seats; ++p) {
        if (const std::string kind = listed[p]["player"].string(); kind != "human") {
            players[p] = {text::printable(kind), play_normal};
        }
        if (listed[p]["may_replace"].boolean()) {
            replaceable.push_back(p);
        }
    }
    messages.clear();
    for (const JsonInput& message : view["messages"].items()) {
        messages.push_back(
            {message["from"].is_null() ? nobody : read_player(message["from"], seats),
             text::printable(message["text"].string()), message["number"].integer()});
    }
}

Match Connection::make_match(const Board& board) {
    Record start = game_.record;
    start.steps.resize(game_.last_move);
    agreed_ = game_.last_move;
    has_diverged_ = false;
    then_ = nullptr;
    outbox_.erase(std::remove_if(outbox_.begin() + (is_sending_ ? 1 : 0), outbox_.end(),
                                 [](const Outgoing& outgoing) { return outgoing.is_move; }),
                  outbox_.end());
    Match match{board, std::move(start)};
    match.seat_here_only(game_.seat);
    return match;
}

void Connection::play(Match& match, const Choice& choice, Result then) {
    const std::size_t step = match.record().steps.size();
    JsonObject body = answer_for(match.game(), choice);
    body["step"] = step;
    outbox_.push_back({"/moves", std::move(body), true});
    if (involves_luck(match.game(), choice.move)) {
        then_ = std::move(then);
    } else {
        match.append({choice.move});
        then(std::span{match.record().steps}.last(1));
    }
}

std::span<const Step> Connection::upcoming(const Match& match) const {
    const std::span steps{game_.record.steps};
    return steps.subspan(has_diverged_ ? steps.size()
                                       : std::min(steps.size(), match.record().steps.size()));
}

std::span<const Step> Connection::take_upcoming(Match& match) const {
    const std::span steps = upcoming(match);
    std::size_t taken = 0;
    do {
        match.append(steps[taken++]);
    } while (taken < steps.size() && std::holds_alternative<Attack>(steps[0].move) &&
             steps[taken].move == steps[0].move);
    return steps.first(taken);
}

void Connection::keep_in_step(Match& match) {
    const std::vector<Step>& theirs = game_.record.steps;
    const std::vector<Step>& ours = match.record().steps;
    for (; agreed_ < std::min(ours.size(), theirs.size()) && !has_diverged_; ++agreed_) {
        has_diverged_ = ours[agreed_] != theirs[agreed_];
    }
    for (Player p = 0; p < match.game().seats(); ++p) {
        match.reseat(p, game_.players[p]);
    }
    take_own_steps(match);
    send_next();
    listen();
}

/// They are the result of a move, or were made at another screen.
void Connection::take_own_steps(Match& match) {
    while (true) {
        const bool has_next = !upcoming(match).empty();
        const bool is_resignation =
            has_next && std::holds_alternative<Resign>(upcoming(match).front().move);
        const bool is_own = has_next && (is_resignation || match.awaits_human());
        const auto steps = is_own ? take_upcoming(match) : std::span<const Step>{};
        if (game_.seat && upcoming(match).empty() &&
            match.game().hand(*game_.seat).count(Card::hidden) > 0 &&
            match.game().hand(*game_.seat).size() == game_.hand.size()) {
            match.reveal_hand(*game_.seat, game_.hand);
        }
        if (!is_own) {
            return;
        }
        if (then_ && !is_resignation) {
            std::exchange(then_, nullptr)(steps);
        }
    }
}

void Connection::send_next() {
    if (is_sending_ || outbox_.empty() || (is_closed_ && is_lost_)) {
        return;
    }
    is_sending_ = true;
    const Outgoing& next = outbox_.front();
    requests_->fetch(
        {.url = game_.link.api(fmt::format("{}?from={}", next.path, game_.record.steps.size())),
         .token = game_.link.token,
         .body = next.body.text(),
         .delay = is_lost_ ? frames_between_tries : 0,
         .is_background = is_lost_},
        [this](const event::Fetched& answer) {
            is_sending_ = false;
            const bool is_move = outbox_.front().is_move;
            const bool is_taken = take(answer);
            if (is_lost_ && outbox_.front().can_repeat) {
                return;
            }
            outbox_.pop_front();
            if (!is_taken && is_move) {
                has_diverged_ = true;
            } else if (!is_taken) {
                refusal_ = fault_in(answer);
            }
        });
}

void Connection::listen() {
    if (is_listening_ || is_closed_) {
        return;
    }
    is_listening_ = true;
    const std::size_t known = game_.record.steps.size();
    // After a break it asks for an answer at once, to learn that the break is over.
    requests_->fetch(
        {.url = game_.link.api(is_lost_ ? fmt::format("?from={}", known)
                                        : fmt::format("?after={}&news={}", known, game_.news)),
         .token = game_.link.token,
         .delay = is_lost_ ? frames_between_tries : 0,
         .is_background = true},
        [this](const event::Fetched& answer) {
            is_listening_ = false;
            if (!take(answer) && !is_lost_) {
                refusal_ = fault_in(answer);
                close();
            }
        });
}

/// False unless it is a view of the game.
bool Connection::take(const event::Fetched& answer) {
    is_lost_ = is_worth_repeating(answer);
    try {
        if (answer.status == status_ok) {
            game_.update(JsonInput::parse(bytes_of(answer.body), game_.link.site));
        }
    } catch (const InputError&) {
        // Such as the page with which a public network asks its users to sign in.
        is_lost_ = true;
    }
    return answer.status == status_ok && !is_lost_;
}

void Connection::say(const std::string& text) {
    outbox_.push_back({"/messages", {{"text", text}, {"news", game_.news}}});
}

void Connection::resign() {
    outbox_.push_back({.path = "/resign", .can_repeat = false});
}

void Connection::spread() {
    outbox_.push_back({"/spread"});
}

void Connection::reseat(Player seat, const Seat& player) {
    outbox_.push_back({"/seats", {{"seat", seat}, {"player", player.kind()}}});
}

} // namespace coverdisc::risk
