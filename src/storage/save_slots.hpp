#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <optional>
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
class SaveSlots {
public:
    explicit SaveSlots(Shelf shelf) : shelf_(std::move(shelf)) {}

    static bool is_autosave(const std::string& name);

    /// `opened` is the file that the game came from, if it is not new.
    void begin_another_game(const StoredFile& opened = {});

    const Shelf& shelf() const { return shelf_; }

    bool has_autosaved(const std::string& contents) const { return autosave_.contents == contents; }
    effect::Store autosave(std::string contents);
    /// Over the last saved, or else in a new file.
    effect::Store save(std::string contents);
    /// Over `file` if that is still as given, and otherwise under its name with a number.
    effect::Store save_over(std::string contents, const StoredFile& file);
    /// Always in a new file, numbered if `name` is taken.
    effect::Store save_apart(std::string contents, const std::string& name = {});

    struct News {
        bool is_failure = false;
        std::string message;
        /// Nothing is lost, but the game is not where the player would look for it.
        bool has_moved = false;
    };
    /// Takes the host's answer, and gives what the player should be told, if anything.
    std::optional<News> note(const event::Stored& answer);

private:
    Shelf shelf_;
    /// Tags this game's autosaves, so that a late answer for the last game is not taken for one.
    int game_number_ = 1;
    StoredFile autosave_;
    StoredFile named_;
    /// The latest requests for each.
    effect::Store autosaving_;
    effect::Store saving_;
    bool autosave_is_failing_ = false;
};

} // namespace coverdisc
