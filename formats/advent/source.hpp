// From the bytes of one of AdVent's files, as people really save them, to lines of UTF-8.
#pragma once

#include "formats/advent/files.hpp"
#include "formats/base/plain_text.hpp"

namespace coverdisc::advent {

/// Prepares an adventure's files in turn. The rooms must come first, since only they show for sure
/// whether the adventure was saved with MacWrite's Line Breaks.
class SourceReader {
public:
    enum class Shape { rooms, prose, records, extras };

    explicit SourceReader(Findings& findings) : findings_(findings) {}

    /// Throws InputError if nothing can be made of it.
    SourceText read(const std::string& name, ByteView bytes, Shape shape,
                    const EncodingClues& clues);

private:
    std::string decode(const std::string& name, ByteView bytes, const EncodingClues& clues);
    bool has_line_breaks(std::string_view text, Shape shape) const;
    void warn(const std::string& name, std::string message);

    Findings& findings_;
    bool rooms_had_line_breaks_ = false;
};

} // namespace coverdisc::advent
