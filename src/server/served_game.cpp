// How a served game begins, changes and is stored. What is said of it is in served_game_views.cpp.

#include "server/served_game.hpp"

#include "formats/base/text.hpp"
#include "risk/game/notation.hpp"
#include "risk/game/save.hpp"
#include "risk/game/simulation.hpp"
#include "risk/link/map_json.hpp"
#include "risk/players/bot_protocol.hpp"
#include "risk/players/goals.hpp"
#include "server/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::server {
namespace {

using risk::Player;

constexpr JsonFormat journal_format{"coverdisc served game", 1};

} // namespace

ServedGame::ServedGame(const NewGame& game, const Services& services,
                       std::unique_ptr<host::Bots> bots)
    : services_(&services), bots_(std::move(bots)), last_step_at_(services.now()) {
    JsonArray tokens;
    for (const risk::Seat& seat : game.lineup.seats) {
        tokens.emplace_back(seat.is_human() ? random_token(services) : "");
    }
    JsonObject opening{{"version", risk::save_format_version}};
    opening.update(write_opening(
        deal_in_secret(game.map.board, game.lineup, game.rules, services.secure_random)));
    JsonObject header = journal_format.header();
    header.update({{"id", random_token(services, 1)},
                   {"tokens", tokens},
                   {"watch", random_token(services)},
                   {"opening", opening},
                   {"map", map_for_sending(game.map, game.files)}});
    const std::string line = header.text() + '\n';
    read_header(JsonInput::parse(bytes_of(line), game.map.name));
    store([&] { journal_ = services.create_journal(id_, line); });
}

ServedGame::ServedGame(std::string_view lines, const std::string& name,
                       std::unique_ptr<Journal> journal, const Services& services)
    : services_(&services), journal_(std::move(journal)), last_step_at_(services.now()) {
    const std::vector<std::string_view> all = text::lines(lines);
    read_header(JsonInput::parse(bytes_of(all.empty() ? "" : all.front()), name, journal_format));
    for (std::size_t number = 1; number < all.size(); ++number) {
        try {
            replay(std::string{all[number]});
        } catch (const std::runtime_error& fault) {
            throw InputError(name, fmt::format("line {}", number + 1), fault.what());
        }
    }
    // Nothing that is stored may start a command.
    match_->replace_bots_not_among({});
}

void ServedGame::read_header(const JsonInput& header) {
    id_ = header["id"].string();
    tokens_ = header["tokens"].strings();
    watch_token_ = header["watch"].string();
    map_ = std::make_shared<const std::string>(header["map"].members().text());
    risk::Map map = risk::read_sent_map(header["map"]);
    map_name_ = map.name;
    board_ = std::move(map.board);
    risk::Record record = read_opening(board_, header["opening"], risk::Knowledge::whole);
    record.players_random = Random{services_->secure_random()};
    if (tokens_.size() != record.lineup.seats.size()) {
        header["tokens"].fail("there must be one for each player");
    }
    match_.emplace(board_, std::move(record));
}

void ServedGame::replay(const std::string& line) {
    if (line.starts_with('{')) {
        take_event(JsonInput::parse(bytes_of(line), ""));
    } else if (const auto step = risk::parse_step(line)) {
        append(*step);
    } else {
        throw std::runtime_error("it is not a step");
    }
}

void ServedGame::append(const risk::Step& step) {
    const risk::Game& game = match_->game();
    ShownStep shown{game.player(), as_others_see(step, game)};
    const bool is_persons_move =
        match_->awaits_human() && !std::holds_alternative<risk::Resign>(step.move);
    match_->append(step);
    shown.to_others.wins = game.rules().goal == risk::Goal::missions &&
                           game.winner() == shown.mover && game.has_met_goal(shown.mover);
    shown_.push_back(shown);
    if (is_persons_move) {
        last_moves_[shown.mover] = steps();
    }
}

void ServedGame::store(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& fault) {
        throw Refusal(Status::unavailable,
                      fmt::format("the server cannot store it: {}", fault.what()));
    }
}

void ServedGame::play(const risk::Choice& choice) {
    if (steps() >= most_steps) {
        throw Refusal(Status::too_many,
                      fmt::format("a game may have at most {} steps", most_steps));
    }
    // It is played out on a copy, so that the game is as it was if the journal cannot be written.
    risk::Game game = match_->game();
    std::vector<risk::Step> taken;
    std::string lines;
    do {
        Random luck{services_->secure_random()};
        game.apply(taken.emplace_back(game.resolve(choice.move, luck, choice.dice)));
        lines += to_notation(taken.back()) + '\n';
    } while (rolls_again(game, choice));
    store([&] { journal_->append(lines); });
    for (const risk::Step& step : taken) {
        append(step);
    }
    last_step_at_ = services_->now();
}

Player ServedGame::seat_of(const Caller& caller) const {
    if (!caller.seat) {
        throw Refusal(Status::conflict, "that link is only for watching");
    }
    return *caller.seat;
}

void ServedGame::move(const Caller& caller, const JsonInput& answer) {
    const Player seat = seat_of(caller);
    const auto step = answer.find("step");
    if (!step || !step->is_integer()) {
        throw Refusal(Status::bad_request, "it must have a \"step\", which is a whole number");
    }
    if (step->real() != static_cast<double>(steps())) {
        throw Refusal(Status::conflict, fmt::format("the game is at step {}", steps()));
    }
    if (!match_->awaits_human() || match_->game().player() != seat) {
        throw Refusal(Status::conflict, "it is not this seat's decision");
    }
    play(risk::choice_in(match_->game(), answer));
}

void ServedGame::resign(const Caller& caller) {
    const risk::Resign move{seat_of(caller)};
    if (const auto reason = match_->game().refusal(move)) {
        throw Refusal(Status::conflict, std::string{*reason});
    }
    play({move});
}

void ServedGame::announce(const JsonObject& event) {
    if (news_ >= most_news) {
        throw Refusal(Status::too_many,
                      fmt::format("a game may have at most {} messages", most_news));
    }
    const std::string line = event.text() + '\n';
    store([&] { journal_->append(line); });
    take_event(JsonInput::parse(bytes_of(line), ""));
}

void ServedGame::take_event(const JsonInput& event) {
    const Player seat = event["seat"].integer();
    if (seat < 0 || seat >= match_->game().seats()) {
        event["seat"].fail("there is no such seat");
    }
    if (event.find("spreads")) {
        spreads_[seat] = true;
        return;
    }
    const risk::Lineup& lineup = match_->record().lineup;
    if (const auto said = event.find("says")) {
        messages_.push_back({seat, said->string()});
    } else if (const std::string player = event["player"].string(); player == "human") {
        match_->reseat(seat, lineup.seats[seat]);
        messages_.push_back({risk::nobody, lineup.name_of(seat) + " is back"});
    } else {
        match_->reseat(seat, risk::seat_named(player).value_or(risk::seats::normal));
        messages_.push_back(
            {risk::nobody, fmt::format("“{}” now plays for {}", player, lineup.name_of(seat))});
    }
    messages_.back().number = ++news_;
    if (messages_.size() > messages_kept) {
        messages_.pop_front();
    }
}

void ServedGame::say(const Caller& caller, const std::string& text, std::optional<int> news) {
    const Player seat = seat_of(caller);
    if (text::trim(text).empty() || text::length(text) > risk::Message::longest) {
        throw Refusal(
            Status::bad_request,
            fmt::format("a message must have from 1 to {} characters", risk::Message::longest));
    }
    const std::string words = text::printable(text);
    const auto is_this = [&](const risk::Message& said) {
        return news && said.number > *news && said.from == seat && said.text == words;
    };
    if (std::ranges::none_of(messages_, is_this)) {
        announce({{"seat", seat}, {"says", words}});
    }
}

void ServedGame::spread(const Caller& caller) {
    if (const Player seat = seat_of(caller); !spreads_[seat]) {
        announce({{"seat", seat}, {"spreads", true}});
    }
}

bool ServedGame::is_spreading() const {
    const risk::Game& game = match_->game();
    const bool is_placing =
        game.phase() == risk::Phase::setup || game.phase() == risk::Phase::neutral;
    return is_placing && match_->awaits_human() && spreads_[game.player()];
}

bool ServedGame::may_replace(const Caller& caller, Player seat) const {
    const risk::Game& game = match_->game();
    const bool is_absent = match_->awaits_human() && game.player() == seat &&
                           services_->now() - last_step_at_ >= absence;
    return !tokens_[seat].empty() && !match_->is_over() &&
           (caller.is_host || caller.seat == seat || (caller.seat && is_absent));
}

void ServedGame::reseat(const Caller& caller, int seat, const std::string& player) {
    const auto chosen = risk::seat_named(player);
    if (seat < 0 || seat >= match_->game().seats() || !chosen || chosen->is_bot()) {
        throw Refusal(Status::bad_request,
                      "it must name a seat, and \"human\" or one of the built-in players");
    }
    if (tokens_[seat].empty()) {
        throw Refusal(Status::conflict, "that seat is a computer's, and has no link");
    }
    if (!may_replace(caller, seat)) {
        throw Refusal(Status::conflict, "only its own player or the host may change that seat");
    }
    if (chosen->kind() != match_->seat(seat).kind()) {
        announce({{"seat", seat}, {"player", chosen->kind()}});
    }
}

bool ServedGame::awaits_computer() const {
    return !match_->is_over() && (!match_->awaits_human() || is_spreading()) &&
           match_->game().round() <= risk::round_limit;
}

bool ServedGame::play_computer() {
    if (is_spreading()) {
        play({risk::spreading_pick(match_->game())});
        return true;
    }
    const auto choice =
        match_->seat(match_->game().player()).is_bot() ? ask_bot() : match_->ask_computer();
    if (choice) {
        play(*choice);
    }
    return choice.has_value();
}

/// One that fails gives way to `normal`, so that the people's game goes on.
std::optional<risk::Choice> ServedGame::ask_bot() {
    const risk::Game& game = match_->game();
    const risk::Seat& bot = match_->seat(game.player());
    try {
        if (!bots_->is_busy()) {
            bots_->ask({game.player(), bot.name, write_request(game)});
            bot_asked_at_ = steps();
        }
        // Someone may have resigned while it thought.
        if (const auto answer = bots_->take_answer(false); answer && bot_asked_at_ == steps()) {
            return read_answer(game, bot, answer->line);
        }
    } catch (const InputError&) {
        for (Player p = 0; p < game.seats(); ++p) {
            if (match_->seat(p).is_bot()) {
                announce({{"seat", p}, {"player", risk::seats::normal.name}});
            }
        }
        bots_.reset();
    }
    return std::nullopt;
}

} // namespace coverdisc::server
