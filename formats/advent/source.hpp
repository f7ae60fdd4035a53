// From the bytes of one of AdVent's files, as people really save them, to lines of UTF-8.
#pragma once

#include "formats/advent/files.hpp"
#include "formats/base/text_kind.hpp"

namespace coverdisc::advent {

/// Prepares an adventure's files in turn, the rooms first. They were most likely saved in one way,
/// so what is plain in one settles what is doubtful in the next.
class SourceReader {
public:
    enum class Shape { rooms, prose, records };

    explicit SourceReader(Findings& findings) : findings_(findings) {}

    /// Throws InputError if nothing can be made of it.
    SourceText read(const std::string& name, ByteView bytes, Shape shape);

private:
    std::string decode(const std::string& name, ByteView bytes);
    void undo_line_breaks(SourceText& source, Shape shape);
    void warn(const std::string& name, std::string where, std::string message);

    Findings& findings_;
    std::optional<TextKind> known_kind_;
    bool had_line_breaks_ = false;
};

} // namespace coverdisc::advent
