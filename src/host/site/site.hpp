// A site that is being written, and what all of its pages have in common. Any thread may use it.
#pragma once

#include "formats/base/image.hpp"
#include "formats/modern/html.hpp"
#include "host/collection/collection.hpp"
#include "host/collection/staged_folder.hpp"

#include <string>
#include <string_view>

namespace coverdisc::host::site {

/// In the head of every page. It is how an earlier site is told from other people's files.
inline constexpr std::string_view generator_tag = R"(<meta name="generator" content="coverdisc">)";

struct Site {
    const StagedFolder& files;
    std::string title;
    bool has_player = false;

    /// The style sheet, the script and the icons.
    void write_assets() const;
};

/// The address of one of the icons in roms-free/site/icons.txt.
std::string stock_icon(std::string_view name);
/// A small picture, as an address that holds it.
std::string data_address(ByteView png);

struct Page {
    const Site& site;
    std::string address;

    /// From this page to another address in the site.
    std::string link(const std::string& target) const;
    Html icon(const std::string& icon_address) const;
    /// `within` is the folder that it is in, if any. The way there is shown above `body`.
    void write(std::string_view title, const Location* within, const Html& body) const;
};

} // namespace coverdisc::host::site
