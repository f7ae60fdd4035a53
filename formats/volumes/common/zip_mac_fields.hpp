// The extra fields in which Mac programs kept what a zip has no place for. The layouts are those of
// Info-ZIP's extrafld.txt.
#pragma once

#include "formats/volumes/entry.hpp"
#include "formats/volumes/fields.hpp"

#include <optional>
#include <string>

namespace coverdisc::zip {

struct MacFields {
    enum class Writer { none, zipit, maczip, early_info_zip };
    enum class Content { data_fork, resource_fork, mac_binary };

    Writer writer = Writer::none;
    Content content = Content::data_fork;
    mac::FinderInfo finder;
    std::optional<Time> created;
    std::optional<Time> modified;
    /// As the Mac had it, with `:` between folders. Only MacZip's local headers give it.
    std::string mac_path;

    /// Ignores a field that is not one of these, and as much of one as is cut short.
    void read(unsigned id, const Fields& field);

    /// The path of the file that a member is a fork of, in the Mac's own encoding.
    std::string file_path(std::string member_name) const;
};

} // namespace coverdisc::zip
