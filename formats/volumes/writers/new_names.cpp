#include "formats/volumes/writers/new_names.hpp"

#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace coverdisc {
namespace {

constexpr std::uint8_t substitute = '_';

std::optional<std::uint8_t> adfs_code(char32_t character) {
    constexpr std::uint8_t hard_space = 0xA0;
    // RISC OS takes what is between < and > for a variable. FileCore refuses the others.
    constexpr std::string_view reserved = "\"#$%&*:@\\^|<>\x7F";
    const std::uint8_t code = riscos::nearest_latin1(character).value_or(substitute);
    if (code == '.') {
        return '/';
    }
    if (code == ' ') {
        return hard_space;
    }
    if (code < ' ' || reserved.find(static_cast<char>(code)) != std::string_view::npos) {
        return substitute;
    }
    return code;
}

/// In capitals, as the UK territory has them.
Bytes adfs_sort_key(ByteView name) {
    Bytes key{name.begin(), name.end()};
    for (std::uint8_t& code : key) {
        if (code == 0xFF) {
            code = 'Y';
        } else if ((code >= 'a' && code <= 'z') || (code >= 0xE0 && code != 0xF7)) {
            code -= 0x20;
        } else if (code == 0x82 || code == 0x86 || code == 0x9B) {
            --code;
        }
    }
    return key;
}

std::optional<std::uint8_t> hfs_code(char32_t character) {
    if (character == ':') {
        return '/';
    }
    const std::uint8_t code = mac::nearest_mac_roman(character).value_or(substitute);
    if (code == ':' || code == 0) {
        return substitute;
    }
    return code;
}

/// Each code's place in the order by which a Mac searches its catalogue. hfsutils has the same.
constexpr std::array<std::uint8_t, 256> hfs_ranks{
    0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   10,  11,  12,  13,  14,  15,  16,  17,  18,
    19,  20,  21,  22,  23,  24,  25,  26,  27,  28,  29,  30,  31,  32,  33,  34,  39,  40,  41,
    42,  43,  46,  47,  48,  49,  50,  51,  52,  53,  54,  55,  56,  57,  58,  59,  60,  61,  62,
    63,  64,  65,  66,  67,  68,  69,  70,  71,  81,  82,  84,  85,  90,  91,  92,  93,  98,  99,
    100, 101, 102, 104, 113, 114, 115, 116, 118, 119, 124, 125, 126, 127, 129, 130, 131, 132, 133,
    134, 77,  71,  81,  82,  84,  85,  90,  91,  92,  93,  98,  99,  100, 101, 102, 104, 113, 114,
    115, 116, 118, 119, 124, 125, 126, 127, 129, 135, 136, 137, 138, 139, 73,  75,  83,  86,  103,
    105, 120, 78,  72,  79,  73,  74,  75,  83,  86,  87,  88,  89,  94,  95,  96,  97,  103, 109,
    110, 111, 105, 106, 121, 122, 123, 120, 140, 141, 142, 143, 144, 145, 146, 117, 147, 148, 149,
    150, 151, 152, 76,  107, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 80,  112, 164,
    76,  107, 165, 166, 167, 168, 169, 170, 171, 37,  38,  172, 32,  72,  74,  106, 108, 108, 173,
    174, 35,  36,  44,  45,  175, 176, 128, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187,
    188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206,
    207, 208, 209, 210, 211, 212, 213, 214, 215};

Bytes hfs_sort_key(ByteView name) {
    Bytes key(name.size());
    std::ranges::transform(name, key.begin(), [](std::uint8_t code) { return hfs_ranks[code]; });
    return key;
}

/// A zip's names are paths, so those that would lead somewhere else are changed.
Bytes as_part_of_path(Bytes name) {
    std::ranges::replace(name, '/', substitute);
    std::ranges::replace(name, 0, substitute);
    if (text::view_of(name) == "." || text::view_of(name) == "..") {
        name.front() = substitute;
    }
    return name;
}

Bytes unchanged(ByteView name) {
    return {name.begin(), name.end()};
}

/// Shortened by whole characters.
Bytes encode_within(std::string_view name, const NameRules& rules, std::size_t longest) {
    std::u32string characters = text::decode(name).substr(0, longest);
    Bytes encoded = rules.encode(text::encode(characters));
    while (encoded.size() > longest) {
        characters.pop_back();
        encoded = rules.encode(text::encode(characters));
    }
    return encoded;
}

bool is_own_name(const NewMember& member, const NameRules& rules) {
    return text::composed(rules.decode(member.name)) == text::composed(member.entry.name);
}

void report_new_name(const NewMember& member, const NameRules& rules, bool was_taken,
                     const Access& access) {
    std::string reason = fmt::format("{} does not allow all of its characters", rules.system);
    if (rules.encode(member.entry.name).size() > rules.longest) {
        reason = fmt::format("{} shortens a name to {} characters", rules.system, rules.longest);
    } else if (was_taken) {
        reason = "another in its folder has that name";
    } else if (std::ranges::count(member.entry.name, ' ') > std::ranges::count(member.name, ' ')) {
        reason += ", and has a hard space in place of each space";
    }
    access.warn(member.path(), "",
                fmt::format("it is renamed '{}', because {}", rules.decode(member.name), reason));
}

void give_names_in_folder(std::vector<NewMember*> members, const NameRules& rules,
                          const Access& access) {
    for (NewMember* member : members) {
        member->name = nearest_name(member->entry.name, rules, rules.longest);
    }
    std::set<Bytes> taken;
    std::erase_if(members, [&](const NewMember* member) {
        return is_own_name(*member, rules) && taken.insert(rules.sort_key(member->name)).second;
    });
    std::map<Bytes, int> copies;
    for (NewMember* member : members) {
        int& copy = copies.try_emplace(rules.sort_key(member->name), 1).first->second;
        bool was_taken = false;
        for (; !taken.insert(rules.sort_key(member->name)).second; was_taken = true) {
            const std::string mark = fmt::format("~{}", ++copy);
            member->name = nearest_name(member->entry.name, rules, rules.longest - mark.size());
            member->name.insert(member->name.end(), mark.begin(), mark.end());
        }
        report_new_name(*member, rules, was_taken, access);
    }
}

} // namespace

NameRules adfs_names() {
    return {"ADFS", 10, [](std::string_view name) { return text::to_codes(name, adfs_code); },
            [](ByteView name) { return acorn_name(name); }, adfs_sort_key};
}

NameRules hfs_names(const std::string& encoding) {
    if (finder_script_of(encoding) == 0) {
        return {"the Mac", 31, [](std::string_view name) { return text::to_codes(name, hfs_code); },
                [](ByteView name) { return mac_name(name); }, hfs_sort_key};
    }
    const auto encode = [encoding](std::string_view name) {
        std::string plain = text::composed(std::string{name});
        std::ranges::replace(plain, ':', '/');
        std::ranges::replace(plain, '\0', substitute);
        return encode_name(plain, encoding, substitute);
    };
    return {"the Mac", 31, encode, [encoding](ByteView name) { return mac_name(name, encoding); },
            hfs_sort_key};
}

NameRules acorn_zip_names() {
    return {"a zip", 255,
            [](std::string_view name) { return as_part_of_path(riscos::to_latin1(name)); },
            riscos::from_latin1, unchanged};
}

NameRules unicode_zip_names() {
    return {"a zip", 255, [](std::string_view name) { return as_part_of_path(to_bytes(name)); },
            to_string, unchanged};
}

Bytes nearest_name(const std::string& name, const NameRules& rules, std::size_t longest) {
    if (name.empty()) {
        return {substitute};
    }
    // Composing comes first, so that a name is not cut between a letter and its accent.
    const Bytes whole = rules.encode(text::repaired(name));
    return whole.size() <= longest ? whole : encode_within(text::composed(name), rules, longest);
}

void give_names(NewMembers& members, const NameRules& rules, const Access& access) {
    for (const std::vector<NewMember*>& folder : by_folder(members)) {
        give_names_in_folder(folder, rules, access);
    }
}

} // namespace coverdisc
