// A member's type and dates, in the forms that each machine keeps. What cannot be kept is reported.
#pragma once

#include "formats/volumes/writers/new_member.hpp"

namespace coverdisc {

void report_lost_date(const NewMember& member, Time time, std::string_view machine,
                      const Access& access);

bool has_acorn_attributes(const Entry& entry);
bool has_mac_attributes(const Entry& entry);

/// Its own two words, or else those for its type and date. Without a type it is given `otherwise`.
riscos::Stamp stamp_for(const NewMember& member, riscos::FileType otherwise, const Access& access);

/// Text for what RISC OS would show rightly as text, and Data for the rest.
riscos::FileType acorn_type_by_content(const NewMember& member);

/// Its own, or else that of a TeachText document if the Mac would show it rightly as text.
mac::FinderInfo finder_info_for(const NewMember& member, const Access& access);

/// Seconds since 1904, or 0 for none.
struct MacDates {
    std::uint32_t created = 0;
    std::uint32_t modified = 0;
};

MacDates mac_dates_for(const NewMember& member, const Access& access);

} // namespace coverdisc
