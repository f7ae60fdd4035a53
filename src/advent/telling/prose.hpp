// An adventure's files name nothing, so what a word refers to is found from the descriptions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::advent {

/// Its words, in lower case and without articles: {"iron", "ring"}.
using Noun = std::vector<std::string>;

Noun noun_in(std::string_view text);

/// Each on one line. A room's heading counts as a sentence.
std::vector<std::string> sentences_of(std::string_view description);

/// The heading, or else the start of the first sentence.
std::string name_of_room(std::string_view description);

/// Wrapped to the screen, with LF after each line.
std::string as_lines(std::string_view prose);

/// In "A troll guards a chest by the door", the troll is the subject, the chest is an object, and
/// the door is mentioned in passing.
enum class Mention { none, in_passing, object, subject };

/// That of the least of the noun's words. Singular and plural are alike.
Mention mention_of(const Noun& noun, std::string_view text);

} // namespace coverdisc::advent
