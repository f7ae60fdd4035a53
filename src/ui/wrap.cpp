#include "ui/wrap.hpp"

#include "formats/base/text.hpp"

namespace coverdisc::ui {
namespace {

/// How many characters from the front of `text` fit: at least one, if there are any.
std::size_t fitting(std::u32string_view text, int width,
                    const std::function<int(char32_t)>& width_of) {
    std::size_t count = 0;
    for (const char32_t character : text) {
        width -= width_of ? width_of(character) : 1;
        if (width < 0 && count > 0) {
            break;
        }
        ++count;
    }
    return count;
}

} // namespace

std::vector<std::string> wrap(std::string_view text, int width,
                              const std::function<int(char32_t)>& width_of) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : text::split(text, '\n')) {
        const std::u32string characters = text::decode(paragraph);
        std::u32string_view rest = characters;
        do {
            std::size_t count = fitting(rest, width, width_of);
            const std::size_t space = rest.rfind(U' ', count);
            if (count < rest.size() && space != std::u32string_view::npos && space > 0) {
                count = space;
            } else if (const std::size_t slash = rest.rfind(U'/', count - 1);
                       count < rest.size() && slash != std::u32string_view::npos && slash > 0) {
                count = slash + 1;
            }
            lines.push_back(text::encode(rest.substr(0, count)));
            rest.remove_prefix(std::min(rest.find_first_not_of(U' ', count), rest.size()));
        } while (!rest.empty());
    }
    return lines;
}

std::string shortened(std::string_view text, int columns) {
    const std::u32string characters = text::decode(text);
    if (std::ssize(characters) <= columns) {
        return std::string{text};
    }
    return columns < 1 ? "" : text::encode(characters.substr(0, columns - 1)) + "…";
}

std::string shortened_in_front(std::string_view text, int columns) {
    const std::u32string characters = text::decode(text);
    if (std::ssize(characters) <= columns) {
        return std::string{text};
    }
    return "…" + text::encode(characters.substr(characters.size() - std::max(0, columns - 1)));
}

} // namespace coverdisc::ui
