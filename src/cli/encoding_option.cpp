#include "cli/encoding_option.hpp"

#include "cli/options.hpp"

#include <array>

namespace coverdisc::cli {

Option encoding_option(std::optional<Encoding>& from) {
    const auto choose = [&from](std::size_t i) {
        using enum Encoding;
        from = std::array{mac, acorn, utf8, windows, utf16}[i];
    };
    return one_of("--from", {"mac", "acorn", "utf-8", "windows", "utf-16"}, choose,
                  "The encoding of the text that is read");
}

} // namespace coverdisc::cli
