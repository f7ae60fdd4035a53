// The server and its clients together, with no sockets, files or real time.

#include "driver/dispatcher.hpp"
#include "risk/game/notation.hpp"
#include "risk/link/map_json.hpp"
#include "risk/players/bot_protocol.hpp"
#include "server/games.hpp"
#include "server/limits.hpp"
#include "server/new_game.hpp"
#include "storage/memory_storage.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

#include <regex>

using namespace coverdisc;
using namespace server;
using nlohmann::json;

namespace {

struct Disc {
    std::map<std::string, std::string> journals;
    bool is_full = false;
};

class JournalInMemory final : public Journal {
public:
    JournalInMemory(Disc& disc, std::string id) : disc_(&disc), id_(std::move(id)) {}

    void append(std::string_view lines) override {
        if (disc_->is_full) {
            throw std::runtime_error("the disc is full");
        }
        disc_->journals[id_] += lines;
    }
    void sync() override {}
    void remove() override { disc_->journals.erase(id_); }

private:
    Disc* disc_;
    std::string id_;
};

struct Answer {
    int status = 0;
    json body;
};

struct Table {
    Table() { restart(); }

    void restart() {
        const auto create = [this](const std::string& id, std::string_view line) {
            auto journal = std::make_unique<JournalInMemory>(disc, id);
            journal->append(line);
            return journal;
        };
        games.emplace(Services{create, [this] { return luck.next(); }, [this] { return now; }},
                      "http://here/", "ad");
        for (const auto& [id, lines] : disc.journals) {
            games->resume(lines, id, std::make_unique<JournalInMemory>(disc, id));
        }
    }

    static Request request_for(const std::string& target, const std::string& token,
                               const std::optional<std::string>& body) {
        Request request{body ? "POST" : "GET", target.substr(0, target.find('?')), {}, token, "",
                        body.value_or("")};
        const std::regex field{"[?&](\\w+)=([^&]*)"};
        for (std::sregex_iterator found{target.begin(), target.end(), field}, end; found != end;
             ++found) {
            request.query[(*found)[1]] = (*found)[2];
        }
        return request;
    }

    /// Its status stays 0 until it has been answered.
    std::shared_ptr<Answer> send(const std::string& target, const std::string& token,
                                 const std::optional<std::string>& body = {}) {
        auto answer = std::make_shared<Answer>();
        games->handle(request_for(target, token, body), [answer](const Response& response) {
            *answer = {static_cast<int>(response.status), json::parse(*response.body)};
        });
        return answer;
    }

    void start(const std::string& players, const std::string& rules = "original") {
        const Request request{.query = {{"map", "europe"}, {"players", players}, {"rules", rules}}};
        listing = json::parse(games->start(new_game(request, {})).listing("http://here/").text());
    }

    std::string path() const { return "/api/games/" + listing["id"].get<std::string>(); }
    std::string token(int seat) const {
        return seat < 0 ? listing["watch"]["token"] : listing["seats"][seat]["token"];
    }
    json view(int seat, const std::string& query = "") {
        return send(path() + query, token(seat))->body;
    }
    int post(int seat, const std::string& what, const json& body) {
        return send(path() + what, token(seat), body.dump())->status;
    }
    int place_all(int seat) {
        const json seen = view(seat);
        return post(
            seat, "/moves",
            {{"step", seen["step"]}, {"choice", 0}, {"units", seen["request"]["legal"][0]["max"]}});
    }

    Disc disc;
    Random luck{1};
    Moment now;
    std::optional<Games> games;
    json listing;
};

/// A person at a screen who plays as `normal` would, over a network that loses requests and
/// answers.
class Visitor final : public host::Network {
public:
    Visitor(Table& table, int seat)
        : table_(&table), map_(risk::read_sent_map(
                              parsed(table.send(table.path() + "/map", table.token(seat))->body))),
          connection_(risk::RemoteGame::read({"/", table.listing["id"], table.token(seat)},
                                             map_.board, parsed(table.view(seat, "?from=0"))),
                      requests_),
          match_(connection_.make_match(map_.board)) {
        dispatcher_.set_network(this);
    }

    const risk::Match& match() const { return match_; }
    const std::string& heard() const { return heard_; }

    void act() { dispatcher_.deliver_with_answers(event::Woken{}); }

    void fetch(const effect::Fetch& request, Reply reply) override {
        const int fate = table_->luck.below(12);
        if (fate == 0) {
            reply({request.id, 0, "the request was lost"});
            return;
        }
        table_->games->handle(Table::request_for(request.url, request.token, request.body),
                              [=, this](const Response& response) {
                                  heard_ += *response.body;
                                  reply({request.id,
                                         fate == 1 ? 0 : static_cast<int>(response.status),
                                         *response.body});
                              });
    }

private:
    static JsonInput parsed(const json& body) {
        return JsonInput::parse(bytes_of(body.dump()), "");
    }

    Effects step(const Event& event) {
        const bool is_answer = requests_.take_answer(event);
        if (connection_.has_diverged()) {
            match_ = connection_.make_match(map_.board);
        }
        connection_.keep_in_step(match_);
        while (!connection_.upcoming(match_).empty()) {
            connection_.take_upcoming(match_);
            connection_.keep_in_step(match_);
        }
        if (!is_answer && match_.awaits_human() && !connection_.awaits_result()) {
            connection_.play(match_, risk::play_normal(match_.game(), table_->luck), [](auto) {});
            connection_.keep_in_step(match_);
        }
        return std::exchange(effects_, {});
    }

    Table* table_;
    Effects effects_;
    Requests requests_{effects_};
    risk::Map map_;
    risk::Connection connection_;
    risk::Match match_;
    MemoryStorage storage_;
    host::Dispatcher dispatcher_{storage_, [this](const Event& event) { return step(event); }};
    std::string heard_;
};

} // namespace

TEST_CASE_METHOD(Table, "whole games are played over a bad network, and no secret gets out") {
    const auto [players, rules] = GENERATE(table<std::string, std::string>(
        {{"human:Ann,human:Bob,easy", "board"},
         {"human,human", "board,start=chosen,goal=capitals"},
         {"human,human,normal,easy", "cards=fixed,match=two,goal=missions"}}));
    start(players, rules);
    Visitor ann{*this, 0};
    Visitor bob{*this, 1};
    Visitor watcher{*this, -1};
    for (int turns = 0;
         !(ann.match().is_over() && bob.match().is_over() && watcher.match().is_over()); ++turns) {
        REQUIRE(turns < 20'000);
        for (Visitor* visitor : {&ann, &bob, &watcher}) {
            visitor->act();
        }
        games->work();
    }
    const json end = view(0);
    for (const Visitor* visitor : {&ann, &bob, &watcher}) {
        const risk::Game& game = visitor->match().game();
        CHECK(game.winner() == end["winner"].get<int>());
        CHECK(json::parse(risk::request_for(game, std::nullopt).text())["territories"] ==
              end["request"]["territories"]);
    }
    for (const std::string secret : {"infantry", "cavalry", "artillery", "wild", "seed", "luck",
                                     "\"mission\"", "territories 1", " or "}) {
        CHECK(watcher.heard().find(secret) == std::string::npos);
    }
    CHECK(ann.heard().find(token(1)) == std::string::npos);
    CHECK(std::ranges::count_if(view(0, "?from=0")["opening"].value("missions", json::array()),
                                [](const json& m) { return m != "hidden"; }) <= 1);

    // Of each card that is drawn, only the one who drew it is told.
    const json to_ann = view(0, "?from=0")["steps"];
    const json to_bob = view(1, "?from=0")["steps"];
    int cards = 0;
    for (std::size_t i = 0; i < to_ann.size(); ++i) {
        const auto card_in = [&](const json& steps) {
            return risk::parse_step(steps[i].get<std::string>()).value().card;
        };
        cards += card_in(to_ann) ? 1 : 0;
        CHECK((!card_in(to_ann) || card_in(to_ann) == risk::Card::hidden ||
               card_in(to_bob) == risk::Card::hidden));
    }
    CHECK(cards > 0);
    games->close();
}

TEST_CASE_METHOD(Table, "a move that is out of turn, illegal or sent twice changes nothing") {
    start("human:Ann,human:Bob");
    const json move{{"step", 0}, {"choice", 0}};
    CHECK(view(1)["request"]["legal"].empty());
    CHECK(post(1, "/moves", move) == 409);
    CHECK(post(-1, "/moves", move) == 409);
    CHECK(send(path() + "/moves", "0bad", move.dump())->status == 401);
    CHECK(send(path() + "/moves", "", move.dump())->status == 401);
    CHECK(send(path() + "/moves", token(0), "[")->status == 400);
    for (const json& bad : {json{{"choice", 0}},
                            {{"step", 0}},
                            {{"step", 0}, {"choice", 999}},
                            {{"step", 0}, {"choice", 0}, {"units", 999}}}) {
        CHECK(post(0, "/moves", bad) == 400);
    }
    CHECK(view(0)["step"] == 0);
    CHECK(post(0, "/moves", move) == 200);
    CHECK(post(0, "/moves", move) == 409);
    CHECK(view(0)["step"] == 1);
}

TEST_CASE_METHOD(Table, "a move that cannot be stored is not made") {
    start("human,human");
    disc.is_full = true;
    CHECK(place_all(0) == 503);
    CHECK(view(0)["step"] == 0);
    disc.is_full = false;
    CHECK(place_all(0) == 200);
}

TEST_CASE_METHOD(Table, "a request waits for the next step, or until its time is up") {
    start("human,human");
    const auto for_step = send(path() + "?after=0", token(1));
    const auto for_news = send(path() + "?after=0&news=0", token(-1));
    CHECK(post(0, "/messages", {{"text", "<b>Hello</b>\x1B"}}) == 200);
    CHECK(for_step->status == 0);
    CHECK(for_news->body["messages"][0]["text"].get<std::string>().starts_with("<b>Hello</b>"));
    place_all(0);
    CHECK(for_step->body["steps"].size() == 1);

    const auto in_vain = send(path() + "?after=1", token(0));
    now += longest_wait;
    games->work();
    CHECK(in_vain->status == 200);
    CHECK(in_vain->body["steps"].empty());
}

TEST_CASE_METHOD(Table,
                 "a seat goes to a computer at its own word or the host's, or after two days") {
    start("human:Ann,human:Bob");
    const json hand_over{{"seat", 0}, {"player", "normal"}};
    CHECK(post(1, "/seats", hand_over) == 409);
    CHECK(post(0, "/seats", {{"seat", 0}, {"player", "exec:true"}}) == 400);
    now += absence;
    CHECK(post(-1, "/seats", hand_over) == 409);
    CHECK(post(1, "/seats", hand_over) == 200);
    games->work();
    CHECK(view(1)["player"] == 1);
    CHECK(post(0, "/seats", {{"seat", 0}, {"player", "human"}}) == 200);
    CHECK(send(path() + "/seats", "ad", json{{"seat", 1}, {"player", "easy"}}.dump())->status ==
          200);
    games->work();
    CHECK(post(0, "/resign", {}) == 200);
    CHECK(view(-1)["winner"] == 1);

    const json before = view(0, "?from=0");
    restart();
    CHECK(view(0, "?from=0") == before);
}

TEST_CASE_METHOD(Table, "someone whose seat a computer took is shown all since their own move") {
    start("human:Ann,easy,easy");
    REQUIRE(place_all(0) == 200);
    REQUIRE(send(path() + "/seats", "ad", R"({"seat": 0, "player": "random"})")->status == 200);
    while (view(0)["winner"].is_null()) {
        games->work();
    }
    restart();
    const Visitor ann{*this, 0};
    CHECK(ann.match().record().steps.size() == 1);
    CHECK(ann.match().humans() == std::vector<risk::Player>{0});
}

TEST_CASE_METHOD(Table, "the server spreads the starting units of someone who has gone") {
    start("human:Ann,human:Bob", "board");
    CHECK(post(-1, "/spread", {}) == 409);
    REQUIRE(post(0, "/spread", {}) == 200);
    restart();
    while (view(1)["request"]["round"] == 0) {
        games->work();
        REQUIRE((view(1)["request"]["round"] == 1 || place_all(1) == 200));
    }
    games->work();
    CHECK(view(0)["player"] == 0);
    CHECK(view(0)["request"]["phase"] == "reinforce");
}

TEST_CASE_METHOD(Table, "a message that is sent twice is kept once") {
    start("human:Ann,human:Bob");
    for (const int news : {0, 0, 1}) {
        CHECK(post(0, "/messages", {{"text", "Ha"}, {"news", news}}) == 200);
    }
    CHECK(view(1)["messages"].size() == 2);
}

TEST_CASE_METHOD(Table, "only the host starts and lists games, and never with a command") {
    start("human,human");
    for (const std::string& stranger : {token(0), token(-1), std::string{}}) {
        CHECK(send("/api/games?players=human,easy", stranger, "")->status == 401);
        CHECK(send("/api/games", stranger)->status == 401);
    }
    CHECK(send("/api/games?players=human,exec:true", "ad", "")->status == 400);
    CHECK(send("/api/games?players=human,easy&draw=off", "ad", "")->status == 400);
    CHECK(send("/api/games?players=human:blue,human", "ad", "")->status == 400);
    CHECK(send("/api/games?players=human,easy&map=lighthouse", "ad", "")->status == 400);
    CHECK(send("/api/games?players=human,easy&map=../tests", "ad", "")->status == 400);
    CHECK(send("/api/games?players=human,easy&map=usa", "ad", "")->body["map"] == "USA");
    CHECK(send("/api/games", "ad")->body["games"].size() == 2);
}

TEST_CASE_METHOD(Table, "a served game in format 1 still opens") {
    disc.journals["kept"] = test::read_text(test::source_path("tests/data/saves/served-1.game"));
    restart();
    listing = json::parse(games->listings().at(0).text());
    const json seen = view(0);
    CHECK(seen["seats"][0]["name"] == "Ann");
    CHECK(seen["messages"][0]["text"] == "Hello");
    CHECK(seen["step"].get<int>() > 20);
}
