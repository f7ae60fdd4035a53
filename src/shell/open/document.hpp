// Single files that can be checked, converted or shown.
#pragma once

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
    Bytes bytes;

    /// As `check --json` has it.
    std::string_view kind_name() const;
    /// Such as "a MacPaint picture".
    std::string description() const;
    /// Whose text it would be.
    TextKind text_kind() const;
    /// UTF-8 with LF, from a MacWrite document or any other file.
    std::string text() const;
};

/// Takes off any wrappers, such as MacBinary or Squash, and tells what is left by its content.
Document read_document(Place place, const Access& access);

} // namespace coverdisc::shell
