// What the readers of AdVent's files share.
#pragma once

#include "formats/advent/files.hpp"

namespace coverdisc::advent {

inline constexpr std::string_view lines_run_together =
    "its lines have been run together, as when MacWrite opens a file with Line Breaks; go back to "
    "an earlier copy, or put the returns in again";

/// Whether it is one or more Y or N, in either case.
bool is_yes_or_no(std::string_view letters);
/// Whether it is six of them, one for each direction.
bool is_exits(std::string_view letters);

/// Where the first straight or curly quote is, and the last. Both are empty if there is none.
std::pair<std::string_view, std::string_view> outer_quotes(std::string_view line);

/// Whether it ends with a quote and a number, and perhaps a monster's g or b.
bool ends_like_a_record(std::string_view line);

/// Walks a file's lines, and notes faults against the current one.
class Lines {
public:
    enum class Length { limited, any };

    /// Warns at once of any lines that are too long for the original's screen.
    explicit Lines(const SourceText& source, Length allowed = Length::limited);

    bool at_end() const { return index_ >= lines_.size(); }
    int number() const;
    /// The current line, or one further on. Empty beyond the end.
    std::string_view peek(std::size_t ahead = 0) const {
        return index_ + ahead < lines_.size() ? lines_[index_ + ahead] : "";
    }
    void advance(std::size_t count = 1) { index_ += count; }
    /// Returns false if no lines are left.
    bool skip_blank_lines();

    void warn(std::string message) const;
    /// It quotes the current line.
    void expected(std::string_view what, Finding::Level level = Finding::Level::error) const;
    void note(Finding::Level level, int line, std::string message) const;

    /// Nothing unless `text` is three numbers with commas between, each within three digits.
    static std::optional<Coordinates> parse_coordinates(std::string_view text);
    /// The same, with a warning if AdVent 0.5 would refuse the way that they are written.
    std::optional<Coordinates> coordinates(std::string_view text) const;
    /// A number from 0 to 9999, with a warning unless it has four digits.
    std::optional<int> four_digits(std::string_view text) const;

private:
    const SourceText* source_;
    std::vector<std::string_view> lines_;
    std::size_t index_ = 0;
};

} // namespace coverdisc::advent
