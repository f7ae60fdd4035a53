// Giving members the names that a new container allows.
#pragma once

#include "formats/volumes/writers/new_member.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace coverdisc {

struct NameRules {
    std::string_view system; ///< Such as "ADFS", for messages.
    std::size_t longest = 0; ///< In bytes.
    /// Puts something else for each character that is not allowed.
    std::function<Bytes(std::string_view name)> encode;
    std::function<std::string(ByteView name)> decode;
    /// A folder is sorted by this, and may not have two names for which it is equal.
    Bytes (*sort_key)(ByteView name) = nullptr;
};

NameRules adfs_names();
/// In `encoding` if that is of one of the Mac's scripts, and otherwise in Mac Roman.
NameRules hfs_names(const std::string& encoding = {});
/// In Acorn Latin-1, and in UTF-8.
NameRules acorn_zip_names();
NameRules unicode_zip_names();

/// The nearest to `name` that the rules allow, in at most `longest` bytes.
Bytes nearest_name(const std::string& name, const NameRules& rules, std::size_t longest);

/// Sets each member's name, with a warning if that is not its own. Where two would be the same,
/// the one that needed no other change keeps it, and the next ends in `~2`.
void give_names(NewMembers& members, const NameRules& rules, const Access& access);

} // namespace coverdisc
