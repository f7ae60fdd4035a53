// iconv, by way of the browser's TextDecoder. The C library's own tables would be a fourteenth of
// the page. It converts only to UTF-8, and all of its input at once.

#include "formats/base/bytes.hpp"

#include <emscripten/em_js.h>
#include <emscripten/val.h>
#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <map>
#include <string>

// clang-format off
// NOLINTNEXTLINE
EM_JS(emscripten::EM_VAL, make_text_decoder, (emscripten::EM_VAL label), {
    try {
        return Emval.toHandle(new TextDecoder(Emval.toValue(label)));
    } catch {
        return Emval.toHandle(null);
    }
})
// clang-format on

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,*-owning-memory)
iconv_t iconv_open(const char* /*to*/, const char* from) {
    using emscripten::val;
    static const std::map<std::string, const char*> labels{
        {"CP932", "shift_jis"}, {"MAC-CYRILLIC", "x-mac-cyrillic"}, {"MAC-UK", "x-mac-ukrainian"}};
    const auto label = labels.find(from);
    val decoder = val::take_ownership(
        make_text_decoder(val{label != labels.end() ? label->second : from}.as_handle()));
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return decoder.isNull() ? reinterpret_cast<iconv_t>(-1) : new val{std::move(decoder)};
}

std::size_t iconv(iconv_t decoder, char** in, std::size_t* in_left, char** out,
                  std::size_t* out_left) {
    if (in == nullptr) {
        return 0;
    }
    const coverdisc::ByteView bytes = coverdisc::bytes_of({*in, *in_left});
    const auto utf8 = static_cast<emscripten::val*>(decoder)->call<std::string>(
        "decode", emscripten::typed_memory_view(bytes.size(), bytes.data()));
    if (utf8.size() > *out_left) {
        errno = E2BIG;
        return SIZE_MAX;
    }
    *out += utf8.copy(*out, *out_left);
    *out_left -= utf8.size();
    *in += *in_left;
    *in_left = 0;
    return 0;
}

int iconv_close(iconv_t decoder) {
    delete static_cast<emscripten::val*>(decoder);
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,*-owning-memory)
