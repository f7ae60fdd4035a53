#pragma once

#include "formats/modern/json_input.hpp"
#include "risk/game/match.hpp"
#include "risk/link/game_link.hpp"
#include "storage/requests.hpp"

#include <deque>
#include <utility>

namespace coverdisc::risk {

struct Message {
    static constexpr int longest = 200;

    Player from = nobody; ///< Nobody's is from the server.
    std::string text;
    int number = 0; ///< They count up from 1.
};

/// What a server has said of a game, to one seat or watcher.
struct RemoteGame {
    GameLink link;
    /// With every step that has been heard of.
    Record record;
    std::optional<Player> seat;
    /// How many steps there were after the last that its person made.
    std::size_t last_move = 0;
    std::string watch_token;
    /// Who plays each seat now.
    Seats players;
    /// The seats that this one may hand to a computer.
    std::vector<Player> replaceable;
    Hand hand;
    std::vector<Message> messages;
    /// A count of all that has happened besides steps.
    int news = -1;

    /// From a view that starts at the first step. These throw InputError.
    static RemoteGame read(GameLink link, const Board& board, const JsonInput& view);
    void update(const JsonInput& view);
};

/// Keeps a match in step with the server that holds it. A move with no luck in it is made at once,
/// and sent behind; any other is made when its result comes.
class Connection {
public:
    using Result = std::function<void(std::span<const Step>)>;

    Connection(RemoteGame game, Requests& requests)
        : game_(std::move(game)), requests_(&requests) {}

    const RemoteGame& game() const { return game_; }
    bool is_lost() const { return is_lost_; }

    /// As far as this seat's last move, so that what has happened since can be shown. Throws
    /// IllegalStep.
    Match make_match(const Board& board);
    /// Whether the match has gone another way than the server's, and must be made again.
    bool has_diverged() const { return has_diverged_; }

    /// `then` is given the steps that it comes to, now or later.
    void play(Match& match, const Choice& choice, Result then);
    bool awaits_result() const { return static_cast<bool>(then_); }

    /// The steps that have been heard of, but not yet taken.
    std::span<const Step> upcoming(const Match& match) const;
    /// Takes the next, or all the rolls of a battle. Throws IllegalStep.
    std::span<const Step> take_upcoming(Match& match) const;

    /// For after every event: takes this seat's own steps, and makes whatever requests are due.
    void keep_in_step(Match& match);
    /// Asks for no more news.
    void close() { is_closed_ = true; }
    bool is_closed() const { return is_closed_; }

    void say(const std::string& text);
    void resign();
    void spread();
    void reseat(Player seat, const Seat& player);
    /// Why the server has refused something, if it has since this was last asked.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

private:
    struct Outgoing {
        std::string path;
        JsonObject body;
        bool is_move = false;
        /// Whether the server takes it only once, however often it is sent.
        bool can_repeat = true;
    };

    void take_own_steps(Match& match);
    void send_next();
    void listen();
    bool take(const event::Fetched& answer);

    RemoteGame game_;
    Requests* requests_;
    std::deque<Outgoing> outbox_;
    Result then_;
    /// How many of the match's steps are known to be the server's too.
    std::size_t agreed_ = 0;
    bool is_sending_ = false;
    bool is_listening_ = false;
    bool is_lost_ = false;
    bool is_closed_ = false;
    bool has_diverged_ = false;
    std::optional<std::string> refusal_;
};

/// What is wrong, in a sentence with no full stop, unless `answer` has status 200.
std::string fault_in(const event::Fetched& answer);

} // namespace coverdisc::risk
