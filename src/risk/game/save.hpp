// Saved games, as JSON. The format is in docs/saves.md.
#pragma once

#include "core/event.hpp"
#include "formats/modern/json_input.hpp"
#include "risk/game/match.hpp"

#include <string>

namespace coverdisc::risk {

inline constexpr int save_format_version = 3;

/// The last field of a save, and the only long one.
inline constexpr const char* steps_key = "steps";

/// The fields that say how a game began: its rules, players, deal and missions.
JsonObject write_opening(const Record& record);
/// `saved` has those, and the version of this format that they are in. Throws InputError.
Record read_opening(const Board& board, const JsonInput& saved, Knowledge knowledge);

std::string write_save(const Match& match);

/// "Round 4" and the like, without the map. Nothing if the game is over. Throws as below.
std::optional<std::string> progress_of(const StoredFile& file);

/// Whether it says that it is a save, even if it is faulty.
bool is_save(ByteView bytes);
/// Does not play it back. Throws InputError if the file is damaged or is from a newer version.
bool is_save_for(const Board& board, const StoredFile& file);

/// Throws InputError if the file is damaged, is from a newer version, or is for another board.
Match read_save(const Board& board, const StoredFile& file);

} // namespace coverdisc::risk
