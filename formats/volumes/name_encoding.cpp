#include "formats/volumes/name_encoding.hpp"

#include "formats/base/text.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/format.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>

namespace coverdisc {
namespace {

using Converter = std::shared_ptr<std::remove_pointer_t<iconv_t>>;

constexpr unsigned is_script = 0x80;

/// The numbers are those of Apple's TextCommon.h.
const std::map<unsigned, std::string>& script_encodings() {
    static const std::map<unsigned, std::string> encodings{{1, "CP932"},
                                                           {2, "BIG5"},
                                                           {3, "EUC-KR"},
                                                           {7, "MAC-CYRILLIC"},
                                                           {21, "TIS-620"},
                                                           {25, "GB2312"},
                                                           {29, "MAC-CENTRALEUROPE"},
                                                           {37, "MAC-IS"},
                                                           {152, "MAC-UK"}};
    return encodings;
}

/// Strict Shift JIS has no `\` or `~`, and lacks many characters that PCs put in names. So the
/// WHATWG's Encoding Standard takes these labels for code page 932, and so do we.
std::string iconv_label(const std::string& encoding) {
    const std::string label = text::lower_case(encoding);
    return label == "shift-jis" || label == "shift_jis" || label == "sjis" ? "CP932" : encoding;
}

/// Null if there is none. They are kept, since opening one may load a shared library.
iconv_t converter_between(const std::string& from, const std::string& to) {
    thread_local std::map<std::pair<std::string, std::string>, Converter> converters;
    const auto [found, is_new] = converters.try_emplace({from, to});
    if (is_new) {
        iconv_t opened = iconv_open(iconv_label(to).c_str(), iconv_label(from).c_str());
        if (reinterpret_cast<std::intptr_t>(opened) != -1) {
            found->second = Converter{opened, iconv_close};
        }
    }
    return found->second.get();
}

std::string with_slashes_as(char replacement, std::string name) {
    std::ranges::replace(name, '/', replacement);
    return name;
}

} // namespace

bool is_known_encoding(const std::string& encoding) {
    return !encoding.empty() && converter_between(encoding, "UTF-8") != nullptr;
}

std::string decode_name(ByteView name, const std::string& encoding) {
    iconv_t converter = converter_between(encoding, "UTF-8");
    if (converter == nullptr) {
        refuse("its names are in " + encoding + ", which this computer's iconv cannot read");
    }
    std::string input = to_string(name);
    char* in = input.data();
    std::size_t in_left = input.size();
    // No byte stands for more than four characters, as some do in TSCII.
    std::string utf8(12 * (input.size() + 1), '\0');
    char* out = utf8.data();
    std::size_t out_left = utf8.size();
    while (in_left > 0 && iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX &&
           errno != E2BIG && in_left > 0) {
        constexpr std::string_view replacement = "\uFFFD";
        const std::size_t count = replacement.copy(out, out_left);
        out += count;
        out_left -= count;
        ++in;
        --in_left;
    }
    // This gives any character that was held back for an accent, and resets the converter.
    iconv(converter, nullptr, nullptr, &out, &out_left);
    utf8.resize(utf8.size() - out_left);
    return utf8;
}

Bytes encode_name(std::string_view name, const std::string& encoding, char substitute) {
    iconv_t converter = converter_between("UTF-8", encoding);
    std::string encoded;
    for (const char32_t character : text::decode(name)) {
        std::string utf8 = text::encode({&character, 1});
        char* in = utf8.data();
        std::size_t in_left = utf8.size();
        std::array<char, 4> codes{};
        char* out = codes.data();
        std::size_t out_left = codes.size();
        if (converter != nullptr && iconv(converter, &in, &in_left, &out, &out_left) == 0) {
            encoded.append(codes.data(), out);
        } else {
            encoded += substitute;
        }
    }
    return to_bytes(encoded);
}

std::string acorn_name(ByteView field, const std::string& encoding) {
    const ByteView name{field.begin(),
                        std::ranges::find_if(field, [](int code) { return code < ' '; })};
    return with_slashes_as('.', encoding.empty() ? riscos::from_latin1(name)
                                                 : decode_name(name, encoding));
}

std::string mac_name(ByteView name, const std::string& encoding) {
    return with_slashes_as(':', encoding.empty() ? mac::from_mac_roman(name)
                                                 : decode_name(name, encoding));
}

std::string mac_or_utf8_name(ByteView name, const std::string& encoding) {
    // In Mac Roman, the ’é of "Capture d’écran" is valid UTF-8 too, for an Armenian letter.
    constexpr std::uint8_t apostrophe = 0xD5;
    if (encoding.empty() && text::is_utf8(text::view_of(name)) &&
        std::ranges::count(name, apostrophe) == 0) {
        return with_slashes_as(':', to_string(name));
    }
    return mac_name(name, encoding);
}

std::string encoding_of_script(unsigned script) {
    const auto& encodings = script_encodings();
    const auto found = encodings.find(script);
    return found != encodings.end() && is_known_encoding(found->second) ? found->second : "";
}

std::string encoding_of_finder_script(unsigned byte, const std::string& otherwise) {
    return (byte & is_script) != 0 ? encoding_of_script(byte & ~is_script) : otherwise;
}

unsigned finder_script_of(const std::string& encoding) {
    for (const auto& [script, name] : script_encodings()) {
        if (text::equal_ignoring_case(name, iconv_label(encoding))) {
            return script | is_script;
        }
    }
    return 0;
}

} // namespace coverdisc
