#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <optional>
#include <string>

namespace coverdisc {

/// The two files that one game is saved in: an autosave that no other game ever replaces, and
/// whichever one the player last saved by name.
class SaveSlots {
public:
    /// `opened` is the file that the game came from, if it is not new.
    explicit SaveSlots(Shelf shelf, const std::string& opened = {});

    const Shelf& shelf() const { return shelf_; }
    /// Empty until the player has saved.
    const std::string& name() const { return name_; }

    effect::Store autosave(std::string contents) const;
    /// Under `name`; without one, under the last name used, or else a new one.
    effect::Store save(std::string contents, const std::string& name = {}) const;

    struct News {
        bool is_failure = false;
        std::string message;
    };
    /// Takes the host's answer, and gives what the player should be told, if anything.
    std::optional<News> note(const event::Stored& answer);

private:
    Shelf shelf_;
    std::string autosave_name_;
    std::string name_;
    bool autosave_is_failing_ = false;
};

} // namespace coverdisc
