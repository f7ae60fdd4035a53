// Reading text files. This is the one place that decides which encoding a file is in.
#pragma once

#include "formats/base/encoding.hpp"
#include "formats/base/findings.hpp"

#include <optional>

namespace coverdisc {

/// What is known of a file's encoding, apart from its bytes.
struct EncodingClues {
    std::optional<Encoding> requested; ///< By the user, with `--from`.
    std::optional<Encoding> declared;  ///< By the file's type.
    std::optional<Encoding> native;    ///< To the file's format.
};

/// By a byte order mark, or else as requested, or else as declared. Failing those it is UTF-8,
/// unless it is not valid UTF-8 and its format has a native encoding.
Encoding choose_encoding(ByteView bytes, const EncodingClues& clues);

/// A warning that names the encoding and `--from`, if that choice may be wrong.
std::optional<Finding> encoding_warning(ByteView bytes, const std::string& file,
                                        const EncodingClues& clues);

/// As UTF-8, with its line ends as they were. Throws InputError if it should be UTF-8, and is not.
std::string decode_text(ByteView bytes, const std::string& file, const EncodingClues& clues);

/// For the files that people write in an editor. It also drops padding, and refuses a word
/// processor's document or a binary file.
std::string read_typed_text(ByteView bytes, const std::string& file,
                            const EncodingClues& clues = {});

/// Whether it has hardly any control codes.
bool looks_like_text(ByteView bytes);

/// Such as "an RTF document", for what a word processor saves when text was wanted.
std::optional<std::string_view> mistaken_for_text(ByteView bytes);

} // namespace coverdisc
