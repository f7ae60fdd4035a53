#include "shell/launcher/icon_grid.hpp"

#include "acorn/colours.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

#include <utility>

namespace coverdisc::shell::launcher {
namespace {

constexpr int caption_top = largest_icon.height + 2;
constexpr int caption_line = acorn::cell + 1;

/// A name that is too long for one line is broken after a space or a dash, or before a dot.
std::vector<std::string> in_two_lines(const std::string& name, int columns) {
    const std::u32string letters = text::decode(name);
    const auto width = static_cast<std::size_t>(columns);
    if (letters.size() <= width) {
        return {name};
    }
    const auto can_cut = [&](std::size_t at) {
        return letters[at] == ' ' || letters[at] == '.' || letters[at - 1] == '-' ||
               letters[at - 1] == '_';
    };
    std::size_t cut = width;
    while (cut > 0 && !can_cut(cut)) {
        --cut;
    }
    if (cut == 0 || letters.size() - cut > width + 1) {
        cut = width;
    }
    return {text::encode(letters.substr(0, cut)),
            ui::shortened(text::trim(text::encode(letters.substr(cut))), columns)};
}

/// On the icon bar, "Settings" takes some of the room of its short neighbours.
int caption_width(Size cell) {
    return std::max(cell.width, 8 * acorn::cell);
}

} // namespace

void IconGrid::show(Items items, int chosen) {
    items_ = std::move(items);
    top_row_ = 0;
    choose(chosen);
}

Rect IconGrid::cell_of(int index) const {
    const int margin = (area_.width - columns() * cell_.width) / 2;
    return Rect::at({area_.x + margin + index % columns() * cell_.width,
                     area_.y + (index / columns() - top_row_) * cell_.height},
                    cell_);
}

std::optional<int> IconGrid::index_at(Point at) const {
    for (int index = first_in_view(); index < end_of_view(); ++index) {
        if (cell_of(index).contains(at)) {
            return index;
        }
    }
    return std::nullopt;
}

void IconGrid::choose(int index) {
    chosen_ = std::max(0, std::min(index, count() - 1));
    const int row = chosen_ / columns();
    scroll_to(std::clamp(top_row_, row - rows_in_view() + 1, row));
}

void IconGrid::choose_below(int x, bool is_from_above) {
    const int row = (is_from_above ? first_in_view() : end_of_view() - 1) / columns();
    choose(row * columns() + std::clamp((x - area_.x) / cell_.width, 0, columns() - 1));
}

bool IconGrid::press(Key key) {
    const int row = chosen_ / columns();
    const int page = rows_in_view() * columns();
    switch (key.code) {
    case KeyCode::up:
        choose(row > 0 ? chosen_ - columns() : chosen_);
        return row > 0;
    case KeyCode::down: {
        const bool has_next_row = row < (count() - 1) / columns();
        choose(has_next_row ? chosen_ + columns() : chosen_);
        return has_next_row;
    }
    case KeyCode::left:
    case KeyCode::right:
        choose(chosen_ + (key.code == KeyCode::left ? -1 : 1));
        return true;
    case KeyCode::page_up:
    case KeyCode::page_down:
        choose(chosen_ + (key.code == KeyCode::page_up ? -page : page));
        return true;
    case KeyCode::home:
    case KeyCode::end:
        choose(key.code == KeyCode::home ? 0 : count());
        return true;
    default:
        if (const auto letter = key.folded().character()) {
            choose_by_letter(*letter);
        }
        return key.character().has_value();
    }
}

void IconGrid::choose_by_letter(char32_t letter) {
    const std::string start = text::encode({&letter, 1});
    for (int step = 1; step <= count(); ++step) {
        const int index = (chosen_ + step) % count();
        const std::string name = text::lower_case(items_[index].name);
        if (name.starts_with(start) || name.starts_with('!' + start)) {
            choose(index);
            return;
        }
    }
}

int IconGrid::last_top_row() const {
    return std::max(0, (count() + columns() - 1) / columns() - rows_in_view());
}

int IconGrid::end_of_view() const {
    return std::min(count(), first_in_view() + rows_in_view() * columns());
}

void IconGrid::scroll_to(int row) {
    top_row_ = std::clamp(row, 0, last_top_row());
    // The choice stays in view, so that Return never opens something unseen.
    const int chosen_row = std::clamp(chosen_ / columns(), top_row_, top_row_ + rows_in_view() - 1);
    chosen_ = std::max(0, std::min(chosen_row * columns() + chosen_ % columns(), count() - 1));
    for (int index = first_in_view(); index < end_of_view(); ++index) {
        Item& item = items_[index];
        if (const auto examine = std::exchange(item.examine, nullptr)) {
            examine(item);
        }
        if (item.icon.empty()) {
            item.icon = Icon{stock_icon(item.kind.name)};
        }
    }
}

ui::ScrollBar IconGrid::scroll_bar(int thickness) {
    return {{area_.right(), area_.y - 1, thickness, area_.height + 2},
            last_top_row(),
            top_row_,
            rows_in_view(),
            [this](int row) { scroll_to(row); }};
}

std::vector<std::string> IconGrid::caption_of(const Item& item) const {
    const int width = caption_width(cell_) / acorn::cell;
    const std::string name = text::printable(item.name);
    if (item.note.empty() && cell_.height >= caption_top + 2 * caption_line) {
        return in_two_lines(name, width);
    }
    return {ui::shortened(name, width)};
}

void IconGrid::draw(acorn::Painter& painter, bool shows_choice) const {
    using namespace acorn::colours;
    for (int index = first_in_view(); index < end_of_view(); ++index) {
        const Item& item = items_[index];
        const bool is_chosen = shows_choice && index == chosen_;
        const int spare = (cell_.height - caption_top) % caption_line;
        const Rect cell = cell_of(index).moved({0, spare / 2});
        item.icon.draw(painter, {cell.x, cell.y + 1, cell.width, largest_icon.height});
        Rect line = Rect{cell.x, cell.y + caption_top, cell.width, caption_line}.centred(
            {caption_width(cell_), caption_line});
        for (const std::string& words : caption_of(item)) {
            if (is_chosen) {
                painter.fill(line.centred({acorn::text_width(words) + 2, caption_line}), black);
            }
            painter.text(line, words, is_chosen ? white : black, ui::Align::centre);
            line.y += caption_line;
        }
        painter.text(line, item.note, dark_blue, ui::Align::centre);
    }
}

} // namespace coverdisc::shell::launcher
