#include "cli/options.hpp"

#include "cli/common.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace coverdisc::cli {

Option flag(std::string name, bool& is_given, std::string help) {
    return {std::move(name), "", std::move(help), [&is_given](const auto&) { is_given = true; }};
}

Option required(Option option) {
    option.is_required = true;
    return option;
}

Option one_of(std::string name, std::vector<std::string> words,
              std::function<void(std::size_t)> choose, std::string help) {
    std::string choices = fmt::format("{}", fmt::join(words, "|"));
    return {std::move(name), std::move(choices), std::move(help),
            [words = std::move(words), choose = std::move(choose)](const std::string& typed) {
                const auto found = std::ranges::find(words, text::lower_case(text::trim(typed)));
                if (found == words.end()) {
                    throw std::invalid_argument(
                        fmt::format("'{}' is not one of {}", typed, fmt::join(words, ", ")));
                }
                choose(found - words.begin());
            }};
}

Option path_argument(std::string& path) {
    return required(text_option(
        "PATH", "TEXT", path,
        "A folder, file, archive or disc image, a way through them, or a bundled name"));
}

Option seed_option(std::optional<std::uint64_t>& seed) {
    return number<std::uint64_t>("--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                 "The same seed gives the same result");
}

Option placement_option(std::optional<risk::Placement>& placement) {
    const auto parse = [](const std::string& text) {
        const auto read = risk::parse_placement(text);
        if (!read) {
            throw std::invalid_argument("'" + text + "' is not like os,80,256 or pixels,0,0");
        }
        return read;
    };
    return parsed("--placement", "os|pixels,X,Y", placement, parse,
                  "A map's unit, and its sprite's bottom left corner in OS units");
}

Options access_options(Access& access) {
    access.report = tell_finding;
    const auto parse_encoding = [](const std::string& name) {
        if (!is_known_encoding(name)) {
            throw std::invalid_argument("'" + name + "' is not an encoding; `iconv -l` lists them");
        }
        return name;
    };
    return {text_option("--password", "TEXT", access.password,
                        "Open a protected Spark or ArcFS archive"),
            one_of(
                "--side", {"hfs", "iso"},
                [&access](std::size_t i) { access.side = i == 0 ? Side::hfs : Side::iso; },
                "Which side of a hybrid CD-ROM (default: hfs)"),
            parsed("--names", "ENCODING", access.names, parse_encoding,
                   "The encoding of the names on a disc or in an archive, such as shift-jis")};
}

} // namespace coverdisc::cli
