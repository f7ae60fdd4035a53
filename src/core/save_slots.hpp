#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <optional>
#include <string>

namespace coverdisc {

/// The two files that a game is saved in: an autosave that no other game ever replaces, and
/// whichever one the player last saved by name.
class SaveSlots {
public:
    explicit SaveSlots(Shelf shelf) : shelf_(std::move(shelf)) {}

    static bool is_autosave(const std::string& name);

    /// `opened` is the file that the game came from, if it is not new.
    void begin_another_game(const std::string& opened = {});

    const Shelf& shelf() const { return shelf_; }

    effect::Store autosave(std::string contents) const;
    /// Over the file called `name`; without one, over the last saved, or else in a new one.
    effect::Store save(std::string contents, const std::string& name = {}) const;
    /// Always in a new file, numbered if `name` is taken.
    effect::Store save_apart(std::string contents, const std::string& name = {}) const;

    struct News {
        bool is_failure = false;
        std::string message;
    };
    /// Takes the host's answer, and gives what the player should be told, if anything.
    std::optional<News> note(const event::Stored& answer);

private:
    Shelf shelf_;
    /// Tags this game's autosaves, so that a late answer for the last game is not taken for one.
    int game_number_ = 1;
    std::string autosave_name_;
    std::string name_;
    bool autosave_is_failing_ = false;
};

} // namespace coverdisc
