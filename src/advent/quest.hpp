#pragma once

#include "advent/rules/game.hpp"
#include "core/event.hpp"
#include "core/random.hpp"
#include "formats/base/bytes.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::advent {

/// What its saves are kept under.
inline constexpr const char* program_name = "advent";
inline constexpr int save_format_version = 2;
/// The last field of a save, and the only long one.
inline constexpr const char* turns_key = "turns";

/// A game together with its past, turn by turn, which is what is saved and what undo works on.
class Quest {
public:
    Quest(const Adventure& adventure, std::uint64_t seed);

    /// Throws InputError if the file is damaged, is from a newer version, or does not fit.
    static Quest restore(const Adventure& adventure, const StoredFile& file);
    /// Whether it says that it is a save, even if it is faulty.
    static bool is_save(ByteView bytes);
    /// False for a save from another adventure of the same name, or from before an edit.
    static bool is_of_this_edition(const Adventure& adventure, const StoredFile& file);
    /// "12 turns", without the adventure; nothing if it has been won. Throws InputError.
    static std::optional<std::string> progress_of(const StoredFile& file);
    std::string save() const;

    const Game& game() const { return game_; }
    Random& luck() { return luck_; }
    /// The arrival in the first room is not counted, and cannot be undone.
    int turns() const { return static_cast<int>(turns_.size()) - 1; }

    void begin_turn();
    void apply(const Step& step);
    void undo();

private:
    Game game_;
    Random luck_;
    std::vector<std::vector<Step>> turns_{1};
    /// All but the last, as they are saved. Saving after every turn then only copies them.
    std::string earlier_turns_;
};

} // namespace coverdisc::advent
