#pragma once

#include "storage/save_folder.hpp"

#include <deque>
#include <memory>
#include <string>
#include <utility>

namespace coverdisc {

/// A save that has been played back, and the file that it came from.
template <class Game>
struct Opened {
    StoredFile file;
    Game game;
};

/// The two files that a game is saved in: an autosave that no other game ever replaces, and
/// whichever one the player last saved by name. Each is replaced only while it still holds what
/// this game last read or wrote there; otherwise the game moves to a new file.
///
/// What it is asked to do, it does in order and one thing at a time, since each write depends on
/// the answer to the last, and a list should show what has just been saved.
class SaveSlots {
public:
    /// What the player should be told.
    struct Outcome {
        enum class Kind { saved, moved, failed };

        Kind kind = Kind::saved;
        std::string name;  ///< That it now has.
        std::string cause; ///< Of a move or a failure.

        /// For a game, without a full stop.
        std::string message() const;
    };

    SaveSlots(SaveFolder folder, Requests& requests, std::function<void(const Outcome&)> tell)
        : folder_(std::move(folder)), requests_(&requests), tell_(std::move(tell)) {}

    static bool is_autosave(const std::string& name);

    /// `opened` is the file that the game came from, if it is not new.
    void begin_another_game(const StoredFile& opened = {});

    /// Does nothing if these are what was last autosaved, unless `even_if_unchanged`.
    void autosave(std::string contents, bool even_if_unchanged = false);
    bool is_autosave_failing() const { return game_->is_autosave_failing; }
    /// Unless something else has written to it since.
    void remove_autosave();
    /// Over the last saved, or else in a new file.
    void save(std::string contents);
    /// Over `file` if that is still as given, and otherwise under its name with a number.
    void save_over(std::string contents, StoredFile file);
    /// Always in a new file, numbered if `name` is taken.
    void save_apart(std::string contents, const std::string& name = {});

    void list(SaveFolder::Then then);
    void read(const std::string& name, std::function<void(const StoredFile&)> then);

private:
    /// One for each game, so that a late answer is not taken for the next game's.
    struct Game {
        StoredFile autosave;
        StoredFile named;
        /// The latest contents that were given for the autosave, unless it failed.
        std::string autosaving;
        bool is_autosave_failing = false;
    };
    using Written = std::function<void(const Outcome&)>;

    void enqueue(std::function<void()> job);
    void start_next();
    /// Replaces `file`, and brings it up to date. If it has no name, a new file is made from
    /// `stem`.
    void write(StoredFile& file, const std::string& stem, const std::string& contents,
               Written then);
    void save_named(std::string contents, std::optional<StoredFile> over, std::string stem);

    SaveFolder folder_;
    Requests* requests_;
    std::function<void(const Outcome&)> tell_;
    std::shared_ptr<Game> game_ = std::make_shared<Game>();
    /// The first is under way.
    std::deque<std::function<void()>> jobs_;
};

} // namespace coverdisc
