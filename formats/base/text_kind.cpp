#include "formats/base/text_kind.hpp"

#include "formats/base/ascii.hpp"
#include "formats/base/prose.hpp"
#include "formats/base/text.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"

#include <algorithm>
#include <array>

namespace coverdisc {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

enum class ByteOrder { little, big };

/// Without a mark, UTF-16 shows by the zero in each ASCII character.
std::optional<ByteOrder> utf16_order(ByteView bytes) {
    const std::string_view start = text::view_of(bytes).substr(0, 1024);
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        return start.starts_with('\xFF') ? ByteOrder::little : ByteOrder::big;
    }
    const std::size_t units = unpadded(start).size() / 2;
    const auto is_ascii = [&](std::size_t low) {
        return start[low ^ 1] == 0 &&
               (start[low] >= ' ' || (start[low] >= '\t' && start[low] <= '\r'));
    };
    for (const ByteOrder order : {ByteOrder::little, ByteOrder::big}) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < units; ++i) {
            count += is_ascii(2 * i + (order == ByteOrder::big ? 1 : 0)) ? 1 : 0;
        }
        if (4 * count > 3 * units) {
            return order;
        }
    }
    return std::nullopt;
}

std::string from_utf16(ByteView bytes) {
    const std::size_t high = utf16_order(bytes) == ByteOrder::big ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? bytes[at + high] << 8 | bytes[at + 1 - high] : 0;
    };
    std::string utf8;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10 == 0xD800 >> 10 && unit(at + 2) >> 10 == 0xDC00 >> 10) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
        } else if (character >> 11 == 0xD800 >> 11) {
            character = text::replacement_character;
        }
        // Padding was added a byte at a time.
        character = character == 0x1A1A ? 0x1A : character;
        utf8 += text::encode({&character, 1});
    }
    return utf8;
}

/// Where a code has no meaning, Unicode's control of that number stands in, so that none is lost.
std::string from_codes(ByteView bytes, TextKind kind) {
    constexpr std::u32string_view windows_own = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                                U"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static const std::u32string acorn_own = [] {
        Bytes codes;
        for (std::uint8_t code = 0x80; code < 0xA0; ++code) {
            codes.push_back(code);
        }
        return text::decode(riscos::from_latin1(codes));
    }();
    const std::u32string_view own = kind == TextKind::windows ? windows_own : acorn_own;
    std::string utf8;
    utf8.reserve(bytes.size());
    for (const char32_t code : bytes) {
        if (code < 0x80) {
            utf8 += static_cast<char>(code);
        } else {
            const bool is_own = code < 0xA0 && own[code - 0x80] != text::replacement_character;
            utf8 += text::encode({is_own ? &own[code - 0x80] : &code, 1});
        }
    }
    return utf8;
}

/// Whether most of what is not ASCII is UTF-8. A curly quote before an accented letter in Mac
/// Roman passes for one letter of Armenian or old Cyrillic, so such a letter alone is no evidence.
bool is_mostly_utf8(std::string_view rest) {
    constexpr std::size_t enough = 10'000;
    std::size_t sound = 0;
    std::size_t stray = 0;
    for (char32_t previous = 0; !rest.empty() && sound + stray < enough;) {
        if (const std::size_t run = text::ascii_length(rest); run > 0) {
            rest.remove_prefix(run);
            previous = 0;
            continue;
        }
        const std::size_t before = rest.size();
        const char32_t character = text::take_character(rest);
        if (before - rest.size() == 1) {
            ++stray;
        } else {
            const auto is_doubtful = [](char32_t c) { return c >= 0x480 && c < 0x580; };
            sound += !is_doubtful(character) || is_doubtful(previous) ? 1 : 0;
        }
        previous = character;
    }
    return sound > 0 && sound >= stray;
}

/// The stretches round the first bytes that are not ASCII: enough to judge by.
Bytes sample_of(ByteView bytes) {
    constexpr std::size_t enough = 4096;
    Bytes sample;
    for (std::size_t at = 0; at < bytes.size() && sample.size() < enough;) {
        const std::size_t run = text::ascii_length(text::view_of(bytes.subspan(at)));
        // Of a run of ASCII, only the ends that touch something else are kept.
        if (run == 0 || at > 0) {
            sample.push_back(bytes[at]);
        }
        if (run > (at > 0 ? 1U : 0U) && at + run < bytes.size()) {
            sample.push_back(bytes[at + run - 1]);
        }
        at += std::max<std::size_t>(run, 1);
    }
    return sample;
}

TextKind by_line_ends(std::string_view text) {
    const bool has_cr = text.find('\r') != std::string_view::npos;
    const bool has_lf = text.find('\n') != std::string_view::npos;
    return has_cr && has_lf ? TextKind::windows : has_lf ? TextKind::acorn : TextKind::mac;
}

TextGuess guess_among_codes(ByteView bytes, std::optional<TextKind> home) {
    struct Reading {
        TextKind kind;
        std::string words;
        int score;
    };
    const Bytes sample = sample_of(bytes);
    const TextKind usual = by_line_ends(text::view_of(bytes));
    std::vector<Reading> readings;
    for (const TextKind kind : {TextKind::mac, TextKind::windows, TextKind::acorn}) {
        if (!home || kind == home || kind == TextKind::windows) {
            std::string words = to_utf8(sample, kind);
            const int score = likeness_to_prose(words, kind == usual);
            readings.push_back({kind, std::move(words), score});
        }
    }
    std::ranges::stable_sort(readings, std::greater{}, &Reading::score);
    const Reading& best = readings.front();
    const auto rival = std::ranges::find_if(readings, [&](const Reading& other) {
        return other.words != best.words && other.score + 1 >= best.score && best.kind != usual;
    });
    return {best.kind, rival == readings.end() ? std::nullopt : std::optional{rival->kind}};
}

} // namespace

std::string_view unpadded(std::string_view text) {
    return text.substr(0, text.find_last_not_of("\x1A\0"sv) + 1);
}

std::string_view encoding_name(TextKind kind) {
    constexpr std::array names{"UTF-8", "Mac Roman", "Acorn Latin-1", "Windows-1252", "UTF-16"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string to_utf8(ByteView bytes, TextKind kind) {
    std::string utf8 = kind == TextKind::modern  ? to_string(bytes)
                       : kind == TextKind::mac   ? mac::from_mac_roman(bytes)
                       : kind == TextKind::utf16 ? from_utf16(bytes)
                                                 : from_codes(bytes, kind);
    utf8.erase(0, utf8.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    return utf8;
}

TextGuess guess_text(ByteView bytes, std::optional<TextKind> home) {
    const std::string_view raw = text::view_of(bytes);
    if (utf16_order(bytes)) {
        return {TextKind::utf16};
    }
    if (text::is_ascii(raw)) {
        const bool is_macs =
            by_line_ends(raw) == TextKind::mac && raw.find('\r') != std::string_view::npos;
        return {is_macs ? TextKind::mac : TextKind::modern};
    }
    return raw.starts_with(byte_order_mark) || is_mostly_utf8(raw) ? TextGuess{TextKind::modern}
                                                                   : guess_among_codes(bytes, home);
}

bool looks_like_text(ByteView bytes) {
    const std::string wide = utf16_order(bytes) ? from_utf16(bytes) : "";
    const std::string_view whole = wide.empty() ? text::view_of(bytes) : wide;
    const std::string_view words = unpadded(whole);
    const auto controls = std::ranges::count_if(
        words, [](unsigned char code) { return code < ' ' && (code < '\t' || code > '\r'); });
    // An archive of text is mostly text, but not in its header.
    const std::string_view start = words.substr(0, std::min<std::size_t>(words.size() / 2, 16));
    return words.empty() == whole.empty() && controls <= 1 + std::ssize(words) / 50 &&
           std::ranges::count(start, '\0') == 0;
}

std::optional<std::string_view> mistaken_for_text(ByteView bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signatures{{
        {"{\\rtf", "an RTF document"},
        {"\xEF\xBB\xBF{\\rtf", "an RTF document"},
        {"%PDF-", "a PDF document"},
        {"\xD0\xCF\x11\xE0", "a Microsoft Office document"},
        {"PK\3\4", "a zip file, or a word processor's document"},
        {"<!DOCTYPE html", "a web page"},
        {"\xFF\xFE\0\0"sv, "in UTF-32"},
        {"\0\0\xFE\xFF"sv, "in UTF-32"},
    }};
    for (const auto& [signature, name] : signatures) {
        if (text::view_of(bytes).starts_with(signature)) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace coverdisc
