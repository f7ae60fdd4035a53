#pragma once

#include "acorn/dialogue.hpp"
#include "core/event.hpp"
#include "risk/rules/board.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::risk {

/// Asks for a name to save under, and warns if it is taken.
class SaveDialogue final : public acorn::Dialogue {
public:
    SaveDialogue(std::string name, std::vector<StoredFile> existing,
                 std::function<void(std::string)> save);

    ui::Widgets widgets() override;

private:
    std::string name_;
    std::vector<StoredFile> existing_;
    std::function<void(std::string)> save_;
};

/// Lists the saved games of one map, and says how the chosen one stands.
class OpenDialogue final : public acorn::Dialogue {
public:
    OpenDialogue(const Board& board, std::vector<StoredFile> files,
                 std::function<void(StoredFile)> open);

    ui::Widgets widgets() override;

private:
    void choose(int index);

    const Board* board_;
    std::vector<StoredFile> files_;
    std::function<void(StoredFile)> open_;
    int chosen_ = 0;
    std::string summary_ = "There are no saved games on this map yet.";
};

} // namespace coverdisc::risk
