#pragma once

#include "advent/quest.hpp"
#include "advent/telling/command.hpp"
#include "core/conversation.hpp"
#include "storage/save_slots.hpp"

#include <functional>
#include <optional>

namespace coverdisc::advent {

enum class Autosave { never, on_closing, every_turn };

struct SessionOptions {
    std::uint64_t seed = 0;
    std::optional<Opened<Quest>> resume;
    Autosave autosave = Autosave::every_turn;
};

/// Where the games of `adventure` are saved.
Shelf shelf_for(const Adventure& adventure);

/// The whole game in words, the same in the window and in a terminal: it obeys commands, and
/// looks after saving.
class Session final : public Conversation {
public:
    /// The adventure must outlive the session, and have no errors.
    Session(const Adventure& adventure, SessionOptions options);

    Effects step(const Event& event) override;
    std::string take_text() override;

    const Quest& quest() const { return quest_; }
    /// A host with a map of its own to show sets this, and `map` then calls it.
    void on_map(std::function<void()> show) { show_map_ = std::move(show); }

private:
    void obey(const Command& command);
    bool obey_in_adventure(const Command& command);
    void say(const std::string& text);

    void begin();
    void restart();
    void undo();
    void restore(const StoredFile& file);
    void take_up(Opened<Quest> saved);
    void report(const event::Stored& answer);
    void answer_fetch(const std::vector<StoredFile>& files);
    void autosave_if(Autosave when);

    const Adventure* adventure_;
    SessionOptions options_;
    Quest quest_;
    SaveSlots slots_;
    bool has_changed_ = false;

    Command last_command_{.words = "There is nothing to do again yet."};
    Command awaiting_saves_;
    std::function<void()> show_map_;
    std::string unread_;
    std::string transcript_;
    Effects effects_;
};

} // namespace coverdisc::advent
