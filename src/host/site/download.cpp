#include "host/site/download.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/writers/new_attributes.hpp"
#include "formats/volumes/writers/writers.hpp"
#include "host/site/addresses.hpp"

namespace coverdisc::host::site {
namespace {

/// Some servers give no type to a file with no ending. A browser then guesses from the first thing
/// in it that is not white space: see "MIME Sniffing", section 7.1.
bool could_be_sniffed_as_a_page(const Source& data) {
    constexpr std::uint64_t sniffed_size = 1445;
    const Bytes bytes = data.clip({0, sniffed_size}).read();
    const std::string_view start = text::view_of(bytes);
    const std::size_t first = start.find_first_not_of("\t\n\v\f\r \xEF\xBB\xBF");
    return first != std::string_view::npos && (start[first] == '<' || start[first] == '%');
}

std::string ending_for(const std::string& host_name, const Source& data) {
    // The type goes in the address too, for programs that ignore the name which a link suggests.
    std::string suffix = host_name.substr(riscos::split_suffix(host_name).name.size());
    if (suffix.empty()) {
        return media_ending(data).value_or(".bin");
    }
    return could_be_sniffed_as_a_page(data) ? ".bin" : suffix;
}

} // namespace

std::optional<Download> write_download(const Site& site, const Member& member, const Hashes& hashes,
                                       const Access& access) {
    Entry entry = member.entry;
    const bool lacks_resources = entry.resource.size > 0 && !hashes.resource;
    if (!hashes.data || (lacks_resources && entry.data.size == 0)) {
        return std::nullopt;
    }
    if (lacks_resources) {
        entry.resource = {};
    }
    const std::string name = to_host_name(entry).text;
    if (has_mac_attributes(entry)) {
        Download download{address_stem(member) + ".bin", name + ".bin", true, lacks_resources};
        site.files.write(download.address, mac_binary_parts(member.folder, entry, access));
        return download;
    }
    const Source data = member.folder.data(entry);
    Download download{address_stem(member) + ending_for(name, data), name, false, lacks_resources};
    site.files.write(download.address, {data});
    return download;
}

std::optional<std::string> media_ending(const Source& data) {
    const Source start{data.clip({0, 12}).read()};
    if (start.has(0, "\x89PNG\r\n\x1A\n")) {
        return ".png";
    }
    if (start.has(0, "GIF87a") || start.has(0, "GIF89a")) {
        return ".gif";
    }
    if (start.has(0, "\xFF\xD8\xFF")) {
        return ".jpg";
    }
    if (start.has(0, "RIFF") && start.has(8, "WAVE")) {
        return ".wav";
    }
    return std::nullopt;
}

} // namespace coverdisc::host::site
