#pragma once

#include "formats/base/plain_text.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc {

/// Lines of text under [headings], as in an INI file. Blank lines, and those that start with a
/// semicolon, are left out.
class SectionedText {
public:
    struct Line {
        int number = 0;
        std::string text; ///< Trimmed.
    };

    SectionedText(ByteView bytes, std::string file, const EncodingClues& clues);

    /// `section` is in lower case; the file's may be in any.
    bool has(const std::string& section) const { return sections_.contains(section); }

    // These throw InputError. `what` says what the field should be.
    const std::vector<Line>& lines_of(const std::string& section) const;
    int number(const Line& line, std::string_view field, std::string_view what) const;
    std::string name(const Line& line, std::string_view field, std::string_view what) const;
    [[noreturn]] void fail(const Line& line, std::string message) const;
    [[noreturn]] void fail(std::string message) const;

private:
    std::string file_;
    std::map<std::string, std::vector<Line>> sections_;
};

} // namespace coverdisc
