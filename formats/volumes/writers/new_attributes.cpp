#include "formats/volumes/writers/new_attributes.hpp"

#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

namespace coverdisc {
namespace {

/// A type of text declares the machine's own encoding, so it is not for UTF-8 with accents, or for
/// accents that came from the other machine.
bool suits_text_type(const NewMember& member, bool is_from_other_machine) {
    if (member.data.size() == 0 || member.data.size() > limits::small_file_size) {
        return false;
    }
    const Bytes bytes = member.data.read();
    const std::string_view content = text::view_of(bytes);
    return looks_like_text(bytes) &&
           (text::is_ascii(content) || (!is_from_other_machine && !text::is_utf8(content)));
}

} // namespace

void report_lost_date(const NewMember& member, Time time, std::string_view machine,
                      const Access& access) {
    access.warn(member.path(), "",
                fmt::format("its date, {}, is not kept, because {} cannot hold it", time.iso_8601(),
                            machine));
}

bool has_acorn_attributes(const Entry& entry) {
    return entry.file_type || entry.stamp;
}

bool has_mac_attributes(const Entry& entry) {
    return entry.resource.size > 0 || entry.finder.type() || entry.finder.creator();
}

riscos::Stamp stamp_for(const NewMember& member, riscos::FileType otherwise, const Access& access) {
    const Entry& entry = member.entry;
    if (entry.stamp) {
        return *entry.stamp;
    }
    constexpr std::int64_t from_1900_to_1970 = 220'898'880'000;
    std::int64_t since_1900 = entry.modified ? entry.modified->centiseconds + from_1900_to_1970 : 0;
    if (since_1900 >> 40 != 0) {
        report_lost_date(member, *entry.modified, "RISC OS", access);
        since_1900 = 0;
    }
    const auto type = static_cast<std::uint32_t>(entry.file_type.value_or(otherwise));
    riscos::Stamp stamp{0xFFF0'0000 | type << 8 | static_cast<std::uint32_t>(since_1900 >> 32),
                        static_cast<std::uint32_t>(since_1900)};
    // For 11 minutes in every 497 days the words would be read as addresses. The type matters more.
    while (!stamp.type()) {
        --stamp.exec;
    }
    return stamp;
}

riscos::FileType acorn_type_by_content(const NewMember& member) {
    constexpr riscos::FileType data_type{0xFFD};
    return suits_text_type(member, has_mac_attributes(member.entry)) ? riscos::FileType::text
                                                                     : data_type;
}

mac::FinderInfo finder_info_for(const NewMember& member, const Access& access) {
    const Entry& entry = member.entry;
    const bool becomes_text =
        !has_mac_attributes(entry) && suits_text_type(member, has_acorn_attributes(entry));
    if (entry.file_type && !(becomes_text && entry.file_type == riscos::FileType::text)) {
        access.warn(member.path(), "",
                    fmt::format("its RISC OS type, {}, is not kept; a .adf or a .zip keeps it",
                                name_of(*entry.file_type)));
    } else if (entry.stamp && !entry.file_type) {
        access.warn(member.path(), "",
                    "its load and execution addresses are not kept; a .adf or a .zip keeps them");
    }
    return becomes_text ? mac::FinderInfo::from(bytes_of("TEXTttxt")) : entry.finder;
}

MacDates mac_dates_for(const NewMember& member, const Access& access) {
    const auto convert = [&](std::optional<Time> time) {
        const auto seconds = time ? time->to_mac() : 0;
        if (!seconds) {
            report_lost_date(member, *time, "the Mac", access);
        }
        return seconds.value_or(0);
    };
    const Entry& entry = member.entry;
    const std::uint32_t modified = convert(entry.modified);
    // Other machines do not record when a file was made, and the Finder shows that date too.
    const bool lacks_created = !entry.created && !has_mac_attributes(entry);
    return {lacks_created ? modified : convert(entry.created), modified};
}

} // namespace coverdisc
