#pragma once

#include "acorn/desktop.hpp"
#include "risk/game/match.hpp"
#include "storage/save_slots.hpp"

#include <functional>
#include <map>
#include <string>

namespace coverdisc::risk {

/// The dialogue boxes that name and find saved games. A save is read only once it is chosen.
class SaveDialogues {
public:
    /// All three must outlive it.
    SaveDialogues(const Board& board, SaveSlots& slots, acorn::Desktop& desktop)
        : board_(&board), slots_(&slots), desktop_(&desktop) {}

    void ask_what_to_save_as(std::string contents);
    void ask_which_to_open(std::function<void(const StoredFile&)> open);

private:
    void list(std::function<void(std::vector<StoredFile>)> then);
    void save_over(const std::string& contents, const std::string& name);
    /// Empty until the save has been read.
    std::string summary_of(const std::string& name);

    const Board* board_;
    SaveSlots* slots_;
    acorn::Desktop* desktop_;
    std::map<std::string, std::string> summaries_;
};

} // namespace coverdisc::risk
