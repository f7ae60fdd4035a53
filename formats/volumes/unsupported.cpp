// Containers that are met in the same collections, and that deserve better than "not recognised".

#include "formats/volumes/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace coverdisc {
namespace {

using namespace std::literals;

struct UnsupportedFormat {
    std::uint64_t offset;
    std::string_view signature;
    std::string_view description;
    bool is_known_to_unar = true;
};

constexpr std::array unsupported_formats{
    UnsupportedFormat{0, "StuffIt (c)1997-", "a StuffIt 5 archive"},
    UnsupportedFormat{0, "StuffIt!", "a StuffIt X archive"},
    UnsupportedFormat{0, "7z\xBC\xAF\x27\x1C", "a 7-Zip archive"},
    UnsupportedFormat{0, "Rar!\x1A\x07", "a RAR archive"},
    UnsupportedFormat{0,
                      "\xFD"
                      "7zXZ\0"sv,
                      "an xz file"},
    UnsupportedFormat{4, "1AY&SY", "a bzip2 file"},
    UnsupportedFormat{0, "\x1F\x9D", "a Unix compress file"},
    UnsupportedFormat{2, "-lh5-", "an LHA archive"},
    UnsupportedFormat{257, "ustar\0"sv, "a tar archive"},
    UnsupportedFormat{257, "ustar  \0"sv, "a tar archive"},
    UnsupportedFormat{0, "PACK\0"sv, "a PackDir archive", false},
    UnsupportedFormat{0, "DOS\0"sv, "an Amiga disc", false},
    UnsupportedFormat{0, "DOS\1", "an Amiga disc", false},
    UnsupportedFormat{1024, "H+\0\4"sv, "an HFS Plus volume", false},
    UnsupportedFormat{1024, "HX\0\5"sv, "an HFS Plus volume", false},
};

const UnsupportedFormat* find(const Source& source) {
    return std::ranges::find_if(unsupported_formats, [&](const UnsupportedFormat& s) {
        return source.has(s.offset, s.signature);
    });
}

bool recognise(const Source& source) {
    return find(source) != unsupported_formats.end();
}

Contents open(const Opening& opening) {
    const UnsupportedFormat& format = *find(opening.source);
    refuse(fmt::format("it is {}, which is not supported{}", format.description,
                       format.is_known_to_unar ? try_unar : ""));
}

} // namespace

const Format formats::unsupported{"unsupported", Role::archive, recognise, open};

} // namespace coverdisc
