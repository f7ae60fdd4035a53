#include "ui/text_editor.hpp"

#include "formats/base/text.hpp"

#include <algorithm>

namespace coverdisc::ui {

std::string TextEditor::text() const {
    return text::encode(characters_);
}

std::string TextEditor::wrapped_text() const {
    std::string lines;
    for (int index = 0; index < row_count(); ++index) {
        lines.append(index > 0 ? "\n" : "").append(text::trim_end(text::encode(row(index))));
    }
    return lines;
}

void TextEditor::set_text(std::string_view text) {
    select_all();
    insert(text);
}

void TextEditor::wrap() {
    row_starts_ = {0};
    const auto width = static_cast<std::size_t>(columns_);
    std::size_t word_start = 0;
    for (std::size_t index = 0; index < characters_.size(); ++index) {
        const char32_t character = characters_[index];
        if (character == U'\n') {
            row_starts_.push_back(index + 1);
        } else if (character == U' ') {
            word_start = index + 1;
        } else if (index - row_starts_.back() >= width) {
            row_starts_.push_back(word_start > row_starts_.back() ? word_start : index);
        }
    }
}

std::u32string_view TextEditor::row(int index) const {
    const std::size_t start = row_starts_[index];
    std::u32string_view line = std::u32string_view{characters_}.substr(start);
    if (index + 1 < row_count()) {
        line = line.substr(0, row_starts_[index + 1] - start);
        line.remove_suffix(line.ends_with(U'\n') || line.ends_with(U' ') ? 1 : 0);
    }
    return line;
}

Point TextEditor::cell_of(std::size_t index) const {
    const auto start = std::ranges::upper_bound(row_starts_, index) - 1;
    return {std::min(static_cast<int>(index - *start), columns_),
            static_cast<int>(start - row_starts_.begin())};
}

std::size_t TextEditor::index_at(Point cell) const {
    if (cell.y < 0 || cell.y >= row_count()) {
        return cell.y < 0 ? 0 : characters_.size();
    }
    return row_starts_[cell.y] + std::min<std::size_t>(std::max(0, cell.x), row(cell.y).size());
}

std::pair<Point, Point> TextEditor::selection() const {
    return {cell_of(std::min(anchor_, caret_)), cell_of(std::max(anchor_, caret_))};
}

std::string TextEditor::selected_text() const {
    const auto [start, end] = std::minmax(anchor_, caret_);
    return text::encode(characters_.substr(start, end - start));
}

void TextEditor::place_caret(Point cell, bool extends_selection) {
    caret_ = index_at(cell);
    anchor_ = extends_selection ? anchor_ : caret_;
}

void TextEditor::select_word() {
    constexpr std::u32string_view between_words = U" \n.,;:!?()";
    anchor_ = caret_ == 0 ? 0 : characters_.find_last_of(between_words, caret_ - 1) + 1;
    caret_ = std::min(characters_.find_first_of(between_words, caret_), characters_.size());
}

void TextEditor::select_all() {
    anchor_ = 0;
    caret_ = characters_.size();
}

void TextEditor::insert(std::string_view text) {
    std::u32string added = text::decode(text::with_lf(text));
    std::ranges::replace(added, U'\t', U' ');
    std::erase_if(added, [](char32_t c) { return c != U'\n' && text::is_control(c); });
    const std::size_t start = std::min(anchor_, caret_);
    characters_.replace(start, std::max(anchor_, caret_) - start, added);
    anchor_ = caret_ = start + added.size();
    wrap();
}

std::optional<std::size_t> TextEditor::destination(KeyCode code) const {
    switch (code) {
    case KeyCode::left:
    case KeyCode::backspace:
        return std::max<std::size_t>(caret_, 1) - 1;
    case KeyCode::right:
    case KeyCode::del:
        return std::min(caret_ + 1, characters_.size());
    case KeyCode::up:
        return index_at(caret() - Point{0, 1});
    case KeyCode::down:
        return index_at(caret() + Point{0, 1});
    case KeyCode::home:
        return index_at({0, caret().y});
    case KeyCode::end:
        return index_at({columns_, caret().y});
    default:
        return std::nullopt;
    }
}

bool TextEditor::press(Key key) {
    if (const auto character = key.code == KeyCode::enter ? U'\n' : key.character()) {
        insert(text::encode({&*character, 1}));
        return true;
    }
    const auto to = destination(key.code);
    if (!to) {
        return false;
    }
    if (key.code == KeyCode::backspace || key.code == KeyCode::del) {
        caret_ = has_selection() ? caret_ : *to;
        insert("");
    } else {
        caret_ = *to;
        anchor_ = key.shift ? anchor_ : caret_;
    }
    return true;
}

} // namespace coverdisc::ui
