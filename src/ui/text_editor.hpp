#pragma once

#include "core/key.hpp"
#include "formats/base/geometry.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::ui {

/// Paragraphs that wrap at a number of columns, with a caret and a selection. Places are cells:
/// a column and a row.
class TextEditor {
public:
    explicit TextEditor(int columns) : columns_(columns) { wrap(); }

    std::string text() const;
    /// With a line break wherever it wraps.
    std::string wrapped_text() const;
    /// Leaves the caret at the end.
    void set_text(std::string_view text);

    int row_count() const { return static_cast<int>(row_starts_.size()); }
    /// Without its line break, or the spaces at which it wraps.
    std::u32string_view row(int index) const;
    Point caret() const { return cell_of(caret_); }
    bool has_selection() const { return anchor_ != caret_; }
    /// Its first cell, and the one after its last.
    std::pair<Point, Point> selection() const;
    std::string selected_text() const;

    void place_caret(Point cell, bool extends_selection);
    void select_word();
    void select_all();
    /// In place of any selection. Control characters other than line breaks are left out.
    void insert(std::string_view text);
    /// False if the key has nothing to do with editing.
    bool press(Key key);

private:
    void wrap();
    Point cell_of(std::size_t index) const;
    std::size_t index_at(Point cell) const;
    std::optional<std::size_t> destination(KeyCode code) const;

    int columns_;
    std::u32string characters_;
    std::vector<std::size_t> row_starts_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

} // namespace coverdisc::ui
