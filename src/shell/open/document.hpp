// Single files that can be checked, converted or shown.
#pragma once

#include "formats/base/image.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/volumes/place.hpp"

#include <string>
#include <string_view>

namespace coverdisc::shell {

struct Document {
    enum class Kind {
        unknown,
        sprites,
        mac_paint,
        picture,
        mac_write,
        text,
        basic_data,
        dungeon,
        font,
        resources
    };

    Kind kind = Kind::unknown;
    std::string path;
    Entry entry;
    Bytes bytes; ///< The data fork, or the resource fork of a file that consists of resources.
    std::optional<Encoding> requested_encoding;

    /// As `check --json` has it.
    std::string_view kind_name() const;
    /// Such as "a MacPaint picture".
    std::string description() const;
    Encoding encoding() const;
    /// UTF-8 with LF, from a MacWrite document or any other file.
    std::string text() const;
    /// Of a MacPaint, PNG, GIF or BMP picture.
    Image image() const;
    /// What text() or image() has to assume, or to leave out.
    Findings faults() const;
};

/// Takes off any wrappers, such as MacBinary or Squash, and tells what is left by its type, or else
/// by its content. `from` is the encoding that the user named, and so says that the file is text.
Document read_document(Place place, const Access& access,
                       std::optional<Encoding> from = std::nullopt);

} // namespace coverdisc::shell
