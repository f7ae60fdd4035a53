#include "shell/launcher/file_url.hpp"

#include "formats/base/percent.hpp"

namespace coverdisc::shell::launcher {
namespace {

constexpr std::string_view scheme = "file://";

} // namespace

std::string to_url_if_need_be(const std::string& path) {
    if (text::is_utf8(path) && !path.starts_with(scheme)) {
        return path;
    }
    return std::string{scheme} +
           percent_encoded(path, [](int code, std::size_t) { return code > ' ' && code <= '~'; });
}

std::string from_url(std::string_view text) {
    return text.starts_with(scheme) ? percent_decoded(text.substr(scheme.size()))
                                    : std::string{text};
}

} // namespace coverdisc::shell::launcher
