#include "mac/console.hpp"

#include "core/overloaded.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mac {
namespace {

constexpr std::u32string_view prompt = U"> ";
constexpr std::u32string_view more_prompt = U" More: press Space or click ";
constexpr int lines_per_notch = 3;
constexpr int baseline = 9;
constexpr int nearly_full = 60;

} // namespace

Console::Console(Point top_left, int rows)
    : top_left_(top_left), rows_(rows),
      editor_(most_columns - static_cast<int>(prompt.size()) - 1) {}

void Console::place(Point top_left, int rows, int columns) {
    top_left_ = top_left;
    if (columns != columns_) {
        wrap_again(columns);
    }
    if (std::exchange(rows_, rows) != rows) {
        release(0);
    }
}

void Console::wrap_again(int columns) {
    const auto old = std::exchange(printed_, {});
    const int old_count = line_count();
    columns_ = columns;
    lines_.clear();
    for (const Printed& line : old) {
        add_lines(line);
    }
    // Each mark moves to the start of the printed line that it was in.
    for (int* const mark : {&released_, &reply_start_, &first_unread_}) {
        const auto after = std::ranges::upper_bound(old, *mark, {}, &Printed::first_line);
        *mark = *mark >= old_count ? line_count() : printed_[after - old.begin() - 1].first_line;
    }
    anchor_ = reach_ = {};
    release(0);
}

void Console::add_lines(Printed line) {
    std::string words = line.text;
    // Text that was broken for 80 columns would otherwise leave a stub after every line.
    if (line.continues_last && text::length(printed_.back().text) > columns_) {
        words = text::encode(lines_.back()) + ' ' + words;
        lines_.pop_back();
    }
    line.first_line = line_count();
    for (const std::string& row : ui::wrap(words, columns_)) {
        lines_.push_back(text::decode(row));
    }
    printed_.push_back(std::move(line));
}

void Console::print(std::string_view text) {
    bool was_full = false;
    for (const std::string_view line : text::lines(text)) {
        std::string shown = text::printable(text::expand_tabs(line));
        const int length = text::length(shown);
        const bool is_flush = length > 0 && shown.front() != ' ';
        add_lines({std::move(shown), was_full && is_flush});
        was_full = is_flush && length >= nearly_full && length <= most_columns;
    }
    release(0);
}

/// Shows as much as fits without any unread line going off the top, after counting `lines` as read.
void Console::release(int lines) {
    first_unread_ = std::min(first_unread_ + lines, line_count());
    released_ = std::clamp(first_unread_ + rows_ - 1, released_, line_count());
    // A blank line is worth neither a pause nor the loss of a line at the top.
    if (released_ + 1 == line_count() && printed_.back().text.empty()) {
        lines_.pop_back();
        printed_.pop_back();
    }
    scrolled_back_ = 0;
}

void Console::echo(const std::string& line) {
    release(line_count());
    print(text::encode(prompt) + line + '\n');
    reply_start_ = first_unread_ = line_count();
    anchor_ = reach_;
}

std::optional<std::string> Console::handle(const Event& event) {
    std::optional<std::string> entered;
    std::visit(Overloaded{
                   [&](const event::KeyPressed& e) { entered = key(e.key); },
                   [&](const event::Pasted& e) {
                       release(line_count());
                       editor_.insert(e.text);
                   },
                   [&](const event::WheelTurned& e) {
                       if (e.up < 0 && scrolled_back_ == 0) {
                           release(-e.up * lines_per_notch);
                       } else {
                           scroll(e.up * lines_per_notch);
                       }
                   },
                   [&](const event::ButtonDown& e) {
                       if (bounds().contains(e.at)) {
                           is_selecting_ = true;
                           anchor_ = reach_ = position_at(e.at);
                       }
                   },
                   [&](const event::PointerMoved& e) {
                       if (is_selecting_) {
                           if (e.at.y < bounds().y) {
                               scroll(1);
                           } else if (e.at.y >= bounds().bottom()) {
                               scroll(-1);
                           }
                           reach_ = position_at(e.at);
                       }
                   },
                   [&](const event::ButtonUp&) {
                       if (std::exchange(is_selecting_, false) && !has_selection() && is_paused()) {
                           release(rows_ - 2);
                       }
                   },
                   [](const auto&) {},
               },
               event);
    return entered;
}

std::optional<std::string> Console::key(Key key) {
    const KeyCode code = key.code;
    const bool turns_page = code == KeyCode::space || code == KeyCode::enter ||
                            (code == KeyCode::page_down && scrolled_back_ == 0);
    if (is_paused() && turns_page) {
        release(rows_ - 2);
        return std::nullopt;
    }
    if (code == KeyCode::page_up || code == KeyCode::page_down) {
        scroll((code == KeyCode::page_up ? 1 : -1) * (rows_ - 1));
        return std::nullopt;
    }
    // Anyone who starts to type has read enough, and must not lose the key.
    release(line_count());
    if (code == KeyCode::up || code == KeyCode::down) {
        recall(code == KeyCode::up ? -1 : 1);
    } else if (code == KeyCode::escape) {
        editor_.set_text("");
    } else if (code != KeyCode::enter) {
        editor_.press(key);
    } else {
        std::string line = editor_.text();
        if (!line.empty() && (history_.empty() || history_.back() != line)) {
            history_.push_back(line);
        }
        recalled_ = history_.size();
        editor_.set_text("");
        echo(line);
        return line;
    }
    return std::nullopt;
}

void Console::scroll(int lines) {
    scrolled_back_ = std::clamp(scrolled_back_ + lines, 0, last_top());
}

void Console::recall(int direction) {
    recalled_ = std::clamp<long>(static_cast<long>(recalled_) + direction, 0, std::ssize(history_));
    editor_.set_text(recalled_ < history_.size() ? history_[recalled_] : "");
}

Rect Console::bounds() const {
    return Rect::at(top_left_, {columns_ * cell.width, rows_ * cell.height});
}

Console::Position Console::position_at(Point at) const {
    const Point offset = at - top_left_;
    return {std::min(top() + std::clamp(offset.y / cell.height, 0, rows_ - 1), released_),
            std::clamp((offset.x + cell.width / 2) / cell.width, 0, columns_)};
}

std::u32string Console::line_at(int index) const {
    if (index < released_) {
        return lines_[index];
    }
    return is_paused()
               ? std::u32string{more_prompt}
               : std::u32string{prompt} + text::decode(editor_.text()).substr(input_offset());
}

int Console::input_offset() const {
    return std::max(0, static_cast<int>(prompt.size()) + editor_.caret() + 1 - columns_);
}

std::vector<std::string> Console::visible_lines() const {
    std::vector<std::string> visible;
    for (int index = top(); index < top() + rows_ && index <= released_; ++index) {
        visible.push_back(text::encode(line_at(index)));
    }
    return visible;
}

void Console::select_all() {
    anchor_ = {0, 0};
    reach_ = {released_, 0};
}

std::string Console::text_to_copy() const {
    const Position from = has_selection() ? std::min(anchor_, reach_) : Position{reply_start_, 0};
    const Position to = has_selection() ? std::max(anchor_, reach_) : Position{released_, 0};
    std::u32string copied;
    for (int index = from.line; index <= to.line; ++index) {
        const std::u32string line =
            line_at(index).substr(0, index == to.line ? to.column : columns_);
        copied +=
            line.substr(index == from.line ? std::min<std::size_t>(from.column, line.size()) : 0);
        copied += index < to.line ? U"\n" : U"";
    }
    return text::encode(copied);
}

void Console::draw(Screen& screen, bool caret_shows) const {
    const auto [from, to] = std::minmax(anchor_, reach_);
    for (int row = 0; row < rows_ && top() + row <= released_; ++row) {
        const int index = top() + row;
        const auto cells = [&](int first, int end) {
            return Rect{top_left_.x + first * cell.width, top_left_.y + row * cell.height,
                        (end - first) * cell.width, cell.height};
        };
        int column = 0;
        for (const char32_t character : line_at(index)) {
            screen.draw_character(cells(column, column).top_left() + Point{0, baseline}, character,
                                  screen.fonts().console);
            ++column;
        }
        if (index >= from.line && index <= to.line) {
            screen.invert(cells(index == from.line ? from.column : 0,
                                index == to.line ? to.column : columns_));
        }
        if (index == released_ && is_paused()) {
            screen.invert(cells(0, column));
        } else if (index == released_ && caret_shows) {
            const int caret = static_cast<int>(prompt.size()) + editor_.caret() - input_offset();
            screen.invert({cells(caret, caret).x - 1, cells(0, 0).y, 1, cell.height});
        }
    }
}

} // namespace coverdisc::mac
