#pragma once

#include "core/conversation.hpp"
#include "storage/storage.hpp"

namespace coverdisc::host {

/// Whether a person is typing, and not a pipe or a file.
bool is_interactive();

/// Holds the conversation on standard input and output, until it quits or the input ends. A person
/// gets line editing and history. Throws std::runtime_error if what it saves last cannot be saved,
/// or if its output cannot be written.
void run_in_terminal(Conversation& conversation, Storage& storage);

} // namespace coverdisc::host
