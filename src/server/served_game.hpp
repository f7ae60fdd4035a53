#pragma once

#include "risk/link/connection.hpp"
#include "risk/map/map.hpp"
#include "server/exchange.hpp"
#include "server/services.hpp"

#include <array>
#include <deque>

namespace coverdisc::server {

struct NewGame {
    risk::Map map;
    risk::MapFiles files;
    risk::Lineup lineup;
    risk::Rules rules;
};

/// Whoever a token stands for.
struct Caller {
    std::optional<risk::Player> seat;
    bool is_host = false;
};

/// A game of !Risk that is held for players elsewhere. Every change is in its journal before it can
/// be seen. What cannot be done throws Refusal, and changes nothing.
class ServedGame {
public:
    /// `services` must outlive it. `bots` is only for seats that were named on this computer.
    ServedGame(const NewGame& game, const Services& services, std::unique_ptr<host::Bots> bots);
    /// From all that is in a journal, which `name` is for errors. Throws InputError.
    ServedGame(std::string_view lines, const std::string& name, std::unique_ptr<Journal> journal,
               const Services& services);
    ServedGame(const ServedGame&) = delete;
    ServedGame& operator=(const ServedGame&) = delete;
    ~ServedGame() = default;

    const std::string& id() const { return id_; }
    const Body& map() const { return map_; }
    const risk::Match& match() const { return *match_; }
    std::size_t steps() const { return shown_.size(); }
    /// A count of all that has happened besides steps.
    int news() const { return news_; }

    /// Nothing for a token that is not this game's.
    std::optional<Caller> caller_with(std::string_view token) const;
    /// All that `caller` may know. With `from`, the steps since then too.
    JsonObject view(const Caller& caller, std::optional<std::size_t> from) const;
    /// For the host: its seats, tokens and links.
    JsonObject listing(const std::string& site) const;

    void move(const Caller& caller, const JsonInput& answer);
    void resign(const Caller& caller);
    /// `news` is the count that the caller had heard, by which a message that comes twice is known.
    void say(const Caller& caller, const std::string& text, std::optional<int> news);
    /// Has the rest of a seat's starting units placed for it, as its turns come.
    void spread(const Caller& caller);
    /// Hands a person's seat to a computer, or gives it back.
    void reseat(const Caller& caller, int seat, const std::string& player);
    void sync() {
        store([this] { journal_->sync(); });
    }
    void remove() {
        store([this] { journal_->remove(); });
    }

    bool awaits_computer() const;
    /// Makes one choice for a computer. False if an outside bot has yet to answer.
    bool play_computer();

private:
    struct ShownStep {
        risk::Player mover = 0;
        risk::Step to_others;
    };

    void read_header(const JsonInput& header);
    void replay(const std::string& line);
    void play(const risk::Choice& choice);
    void append(const risk::Step& step);
    void announce(const JsonObject& event);
    void take_event(const JsonInput& event);
    static void store(const std::function<void()>& work);
    bool may_replace(const Caller& caller, risk::Player seat) const;
    risk::Player seat_of(const Caller& caller) const;
    bool is_spreading() const;
    std::optional<risk::Choice> ask_bot();

    const Services* services_;
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<host::Bots> bots_;

    std::string id_;
    std::vector<std::string> tokens_; ///< One for each seat. A computer's is empty.
    std::string watch_token_;
    std::string map_name_;
    Body map_;
    risk::Board board_;
    std::optional<risk::Match> match_;
    std::vector<ShownStep> shown_;
    /// For each seat, how many steps there were after the last that its person made.
    std::array<std::size_t, risk::most_players> last_moves_{};
    std::array<bool, risk::most_players> spreads_{};
    std::deque<risk::Message> messages_;
    int news_ = 0;
    Moment last_step_at_;
    std::size_t bot_asked_at_ = 0;
};

} // namespace coverdisc::server
