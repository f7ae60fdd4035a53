#pragma once

#include "acorn/desktop.hpp"
#include "risk/game/match.hpp"
#include "storage/save_slots.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::risk {

/// Saving games, and the dialogue boxes that name and find them.
class Filing {
public:
    /// It opens boxes on `desktop`, and adds what it wants of the host to `effects`.
    Filing(Shelf shelf, acorn::Desktop& desktop, Effects& effects)
        : slots_(std::move(shelf)), desktop_(&desktop), effects_(&effects) {}

    SaveSlots& slots() { return slots_; }

    void autosave(const Match& match);
    void save(const Match& match);
    void ask_what_to_save_as(const Match& match);
    void ask_which_to_open(const Board& board, std::function<void(StoredFile)> open);

    void hear(const event::Fetched& answer) { when_fetched_(answer.files); }

private:
    using Listener = std::function<void(const std::vector<StoredFile>&)>;

    void fetch(Listener then);

    SaveSlots slots_;
    acorn::Desktop* desktop_;
    Effects* effects_;
    Listener when_fetched_;
};

} // namespace coverdisc::risk
