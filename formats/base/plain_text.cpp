#include "formats/base/plain_text.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc {
namespace {

/// Those that are not white space. Every byte of a disc may come through here, so it counts in
/// blocks of a fixed size, which a compiler can do many bytes at a time.
std::size_t count_control_codes(ByteView bytes, std::size_t enough) {
    const auto count_in = [](auto block) {
        std::uint8_t count = 0;
        for (const std::uint8_t code : block) {
            count += static_cast<std::uint8_t>(code < ' ' && (code < '\t' || code > '\r'));
        }
        return count;
    };
    constexpr std::size_t block_size = 128;
    std::size_t count = 0;
    for (; bytes.size() >= block_size; bytes = bytes.subspan(block_size)) {
        count += count_in(bytes.first<block_size>());
        if (count > enough) {
            return count;
        }
    }
    return count + count_in(bytes);
}

std::optional<Encoding> marked_encoding(std::string_view raw) {
    if (raw.starts_with("\xFF\xFE") || raw.starts_with("\xFE\xFF")) {
        return Encoding::utf16;
    }
    return raw.starts_with(text::byte_order_mark) ? std::optional{Encoding::utf8} : std::nullopt;
}

} // namespace

Encoding choose_encoding(ByteView bytes, const EncodingClues& clues) {
    const std::string_view raw = text::view_of(bytes);
    for (const auto& stated : {marked_encoding(raw), clues.requested, clues.declared}) {
        if (stated) {
            return *stated;
        }
    }
    return clues.native && !text::is_utf8(raw) ? *clues.native : Encoding::utf8;
}

std::optional<Finding> encoding_warning(ByteView bytes, const std::string& file,
                                        const EncodingClues& clues) {
    const std::string_view raw = text::view_of(bytes);
    const std::size_t first_high = text::ascii_length(raw);
    if (first_high == raw.size() || clues.requested || marked_encoding(raw)) {
        return std::nullopt;
    }
    const Encoding chosen = choose_encoding(bytes, clues);
    const auto warning = [&](std::string_view why) {
        return Finding{Finding::Level::warning, file, text::line_at(raw, first_high),
                       fmt::format("it is read as {}, {}", encoding_name(chosen), why)};
    };
    if (clues.declared && chosen != Encoding::utf8 && text::is_utf8(raw)) {
        return warning("as its type says, but it is also valid UTF-8; --from utf-8 reads it so");
    }
    // Only the Mac ended its lines with CR alone.
    const bool is_plainly_mac = chosen == Encoding::mac && raw.find('\n') == std::string_view::npos;
    if (clues.declared || chosen == Encoding::utf8 || is_plainly_mac) {
        return std::nullopt;
    }
    return warning("since it is not UTF-8 and declares no encoding; if that is wrong, name the "
                   "right one with --from, or save it as UTF-8");
}

std::string decode_text(ByteView bytes, const std::string& file, const EncodingClues& clues) {
    const Encoding encoding = choose_encoding(bytes, clues);
    std::string utf8 = to_utf8(bytes, encoding);
    const std::size_t valid = encoding == Encoding::utf8 ? text::valid_length(utf8) : utf8.size();
    if (valid < utf8.size()) {
        throw InputError(file, text::line_at(utf8, valid),
                         fmt::format("byte &{:02X} is not valid UTF-8; save the file as UTF-8",
                                     static_cast<std::uint8_t>(utf8[valid])));
    }
    return utf8;
}

std::string read_typed_text(ByteView bytes, const std::string& file, const EncodingClues& clues) {
    if (const auto document = mistaken_for_text(bytes)) {
        throw InputError(file, "",
                         fmt::format("it is {}; save it as plain text, in UTF-8", *document));
    }
    std::string utf8 = decode_text(bytes, file, clues);
    utf8.resize(unpadded(utf8).size());
    if (const std::size_t zero = utf8.find('\0'); zero != std::string::npos) {
        throw InputError(file, text::line_at(utf8, zero),
                         "it is not text, or is UTF-16 without a byte order mark: it has a zero "
                         "byte here; save it as UTF-8");
    }
    return utf8;
}

bool looks_like_text(ByteView bytes) {
    const bool is_utf16 = marked_encoding(text::view_of(bytes)) == Encoding::utf16;
    const std::string narrowed = is_utf16 ? to_utf8(bytes, Encoding::utf16) : "";
    const std::string_view whole = is_utf16 ? narrowed : text::view_of(bytes);
    const std::string_view words = unpadded(whole);
    const std::size_t most_controls = 1 + words.size() / 50;
    const std::size_t controls = count_control_codes(bytes_of(words), most_controls);
    // An archive of text is mostly text, but not in its header.
    const std::string_view start = words.substr(0, std::min<std::size_t>(words.size() / 2, 16));
    return words.empty() == whole.empty() && controls <= most_controls &&
           std::ranges::count(start, '\0') == 0;
}

std::optional<std::string_view> mistaken_for_text(ByteView bytes) {
    using namespace std::string_view_literals;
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
