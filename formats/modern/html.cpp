#include "formats/modern/html.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace coverdisc {
namespace {

/// All of a disc's text goes through this, so it is a table.
class Escapes {
public:
    void add(unsigned char code, std::string escape) {
        is_special_[code] = true;
        escapes_[code] = std::move(escape);
    }

    std::string apply(std::string_view text) const {
        std::string escaped;
        escaped.reserve(text.size() + text.size() / 8);
        while (true) {
            const std::size_t plain = plain_length(text);
            escaped += text.substr(0, plain);
            if (plain == text.size()) {
                return escaped;
            }
            escaped += escapes_[static_cast<std::uint8_t>(text[plain])];
            text.remove_prefix(plain + 1);
        }
    }

private:
    std::size_t plain_length(std::string_view text) const {
        const auto is_special = [&](std::size_t at) {
            return is_special_[static_cast<std::uint8_t>(text[at])];
        };
        const auto any_of_eight = [&]<std::size_t... i>(std::size_t at, std::index_sequence<i...>) {
            return (is_special(at + i) + ...) > 0;
        };
        std::size_t length = 0;
        while (length + 8 <= text.size() && !any_of_eight(length, std::make_index_sequence<8>{})) {
            length += 8;
        }
        while (length < text.size() && !is_special(length)) {
            ++length;
        }
        return length;
    }

    std::array<bool, 256> is_special_{};
    std::array<std::string, 256> escapes_;
};

Escapes html_escapes(std::string_view controls_kept) {
    constexpr char32_t control_pictures = 0x2400;
    Escapes escapes;
    for (unsigned char code = 0; code < ' '; ++code) {
        if (std::ranges::count(controls_kept, code) == 0) {
            escapes.add(code, text::encode(std::u32string(1, control_pictures + code)));
        }
    }
    escapes.add('&', "&amp;");
    escapes.add('<', "&lt;");
    escapes.add('>', "&gt;");
    escapes.add('"', "&quot;");
    return escapes;
}

Escapes script_escapes() {
    Escapes escapes;
    for (unsigned char code = 0; code < ' '; ++code) {
        escapes.add(code, fmt::format("\\u{:04x}", code));
    }
    escapes.add('<', "\\u003c");
    escapes.add('\n', "\\n");
    escapes.add('\t', "\\t");
    escapes.add('\\', "\\\\");
    escapes.add('"', "\\\"");
    return escapes;
}

} // namespace

Html::Html(std::string_view text) {
    static const Escapes escapes = html_escapes("");
    markup_ = escapes.apply(text);
    // A name may not be UTF-8, or may turn round the direction of whatever follows it.
    if (!text::is_ascii(markup_)) {
        markup_ = text::printable(markup_);
    }
}

Html Html::preformatted(std::string_view text) {
    static const Escapes escapes = html_escapes("\t\n");
    Html lines;
    lines.markup_ = escapes.apply(text);
    return lines;
}

Html::Html(Pattern pattern, std::initializer_list<const Html*> parts) {
    std::string_view rest = pattern.markup;
    std::size_t size = rest.size();
    for (const Html* part : parts) {
        size += part->markup_.size();
    }
    markup_.reserve(size);
    for (const Html* part : parts) {
        const std::size_t gap = rest.find("{}");
        markup_.append(rest.substr(0, gap)).append(part->markup_);
        rest = rest.substr(gap).substr(2);
    }
    markup_ += rest;
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

std::string script_string(std::string_view text) {
    static const Escapes escapes = script_escapes();
    return '"' + escapes.apply(text) + '"';
}

} // namespace coverdisc
