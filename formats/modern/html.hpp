// Markup that is put together so that text from a file can only ever be text in it.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace coverdisc {

class Html {
public:
    Html() = default;
    /// UTF-8, escaped for an element or a quoted attribute. A control code becomes its symbol.
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view{text}) {}
    Html(const char* text) : Html(std::string_view{text}) {}
    Html(std::integral auto number) : markup_(std::to_string(number)) {}

    /// The same for a `pre` element, in which tabs and line feeds are kept.
    static Html preformatted(std::string_view text);

    /// Markup that is written in the program itself.
    struct Pattern {
        consteval Pattern(const char* literal) : markup(literal) {}
        std::string_view markup;
    };
    /// Puts one of `parts` in the place of each {} in `pattern`.
    Html(Pattern pattern, std::initializer_list<const Html*> parts);

    Html& operator+=(const Html& more);
    bool empty() const { return markup_.empty(); }
    const std::string& markup() const { return markup_; }

private:
    std::string markup_;
};

/// `html("<b>{}</b>", name)`. Whatever is not Html already is escaped.
template <class... Parts>
Html html(Html::Pattern pattern, const Parts&... parts) {
    return {pattern, {&static_cast<const Html&>(parts)...}};
}

/// As a quoted string for a script, with nothing in it that could be taken for a tag.
std::string script_string(std::string_view text);

} // namespace coverdisc
