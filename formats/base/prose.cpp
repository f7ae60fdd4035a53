#include "formats/base/prose.hpp"

#include "formats/base/text.hpp"

#include <utf8proc.h>

namespace coverdisc {
namespace {

bool is_lower(char32_t c) {
    return utf8proc_category(static_cast<std::int32_t>(c)) == UTF8PROC_CATEGORY_LL;
}

bool is_upper(char32_t c) {
    return utf8proc_category(static_cast<std::int32_t>(c)) == UTF8PROC_CATEGORY_LU;
}

bool is_letter(char32_t c) {
    return is_lower(c) || is_upper(c);
}

bool is_among(char32_t character, std::u32string_view these) {
    return these.find(character) != std::u32string_view::npos;
}

/// How well a letter with an accent sits between its neighbours, from -2 to 2.
int fit_of_letter(char32_t before, char32_t letter, char32_t after) {
    if (!is_letter(before) && !is_letter(after)) {
        return is_among(letter, U"àé") ? 0 : -1;
    }
    if (is_lower(letter)) {
        return (is_letter(before) && is_lower(after)) || is_among(letter, U"àé") ? 2 : 1;
    }
    return is_lower(before) ? -2 : is_upper(before) && !is_lower(after) ? 2 : 1;
}

/// The same for any character that is not ASCII, in Western European prose.
int fit(char32_t before, char32_t character, char32_t after) {
    if (is_among(character, U"àáâãäåæçèéêëìíîïñòóôõöøùúûüßœÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜŒ")) {
        return fit_of_letter(before, character, after);
    }
    if (is_among(character, U"“‘«„¿¡£€")) {
        return is_letter(before) ? -2 : 2;
    }
    if (is_among(character, U"”»…°®™")) {
        return is_letter(after) ? -1 : 2;
    }
    if (character == U'’') {
        // As in it’s, don’t and we’re.
        return is_letter(before) && is_among(after, U"stdmlrv") ? 3 : 2;
    }
    if (is_among(character, U"—–•©§½¼¾×\u00A0")) {
        return is_letter(before) && is_letter(after) && character != U'—' ? -1 : 2;
    }
    return is_letter(before) || is_letter(after) ? -2 : -1;
}

} // namespace

// Having its own line ends is worth half a point for each character, and one half more.
int likeness_to_prose(const std::string& utf8, bool has_own_line_ends) {
    const std::u32string all = U' ' + text::decode(utf8) + U' ';
    const int favour = has_own_line_ends ? 1 : 0;
    int halves = favour;
    for (std::size_t i = 1; i + 1 < all.size(); ++i) {
        // A row of one character is an ornament, in any alphabet.
        if (all[i] >= 0x80 && all[i] != all[i - 1] && all[i] != all[i + 1]) {
            halves += 2 * fit(all[i - 1], all[i], all[i + 1]) + favour;
        }
    }
    return halves;
}

} // namespace coverdisc
