#pragma once

#include "advent/quest.hpp"
#include "advent/telling/command.hpp"
#include "advent/telling/narrator.hpp"
#include "core/conversation.hpp"
#include "storage/save_slots.hpp"

#include <deque>
#include <functional>
#include <optional>

namespace coverdisc::advent {

enum class Autosave { never, on_closing, every_turn };

struct SessionOptions {
    std::uint64_t seed = 0;
    std::optional<Opened<Quest>> resume;
    Autosave autosave = Autosave::every_turn;
    /// Reads the adventure's files again, for `restart`. It is called outside any step, and may
    /// throw InputError.
    std::function<Adventure()> reload;
    /// An author's trial, which has nothing to do with the player's saves.
    bool is_trial = false;
};

/// Where the games of `adventure` are saved.
SaveFolder save_folder_for(const Adventure& adventure);

/// The whole game in words, the same in the window and in a terminal: it obeys commands, and
/// looks after saving.
class Session final : public Conversation {
public:
    /// The adventure must outlive the session, and have no errors.
    Session(const Adventure& adventure, SessionOptions options);

    Effects step(const Event& event) override;
    std::string take_text() override;
    std::set<std::string> headings() const override;
    std::pair<std::string, std::string> status() const override;
    std::vector<std::string> completions(std::string_view line) const override;

    const Quest& quest() const { return quest_; }
    bool is_trial() const { return options_.is_trial; }
    /// That of the last game to be started afresh.
    std::uint64_t seed() const { return options_.seed; }
    /// A host with a map of its own to show sets this, and `map` then calls it.
    void on_map(std::function<void()> show) { show_map_ = std::move(show); }

    /// For a window that offers a list of them.
    Effects list_saves(SaveFolder::Then then);

private:
    void obey_waiting_lines();
    void obey_line(const std::string& line);
    /// Each of these four gives whether the line's later commands should follow.
    bool obey_typed(const std::string& typed);
    bool obey(Command command);
    bool obey_in_adventure(const Command& command);
    bool travel(const std::string& name);
    void obey_outside_adventure(const Command& command);
    void say(const std::string& text);

    void begin();
    void restart();
    void restart_in(Adventure reloaded);
    void begin_afresh();
    void give_hint();
    void undo();
    void restore(const StoredFile& file);
    void resume(Opened<Quest> saved);
    void report(const SaveSlots::Outcome& outcome);
    void look_through_saves(const Command& command, const Saves& saves);
    void autosave_if(Autosave when);

    const Adventure* adventure_;
    std::unique_ptr<const Adventure> reloaded_;
    SessionOptions options_;
    Quest quest_;
    Effects effects_;
    Requests requests_{effects_};
    SaveSlots slots_;
    bool has_changed_ = false;

    Detail detail_ = Detail::verbose;
    std::optional<std::string> last_typed_;
    /// What "it" means, for as long as the player is in that room.
    std::pair<RoomId, Noun> last_named_{RoomId::none, {}};
    std::set<const Extra*> hints_given_;
    /// Lines wait while files are being read, since they may be meant for the game in those.
    std::deque<std::string> lines_;
    bool is_reading_ = false;
    std::function<void()> show_map_;
    std::string unread_;
    std::string transcript_;
};

} // namespace coverdisc::advent
