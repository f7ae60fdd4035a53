// Paths as file managers copy them, which is also a way to keep one that is not UTF-8 in JSON.
#pragma once

#include <string>
#include <string_view>

namespace coverdisc::shell::launcher {

/// As it is, unless from_url() would not give it back from UTF-8 text.
std::string to_url_if_need_be(const std::string& path);
/// Anything that is not a file URL is left as it is.
std::string from_url(std::string_view text);

} // namespace coverdisc::shell::launcher
