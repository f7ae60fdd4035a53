// ISO 9660 leaves a disc's first sectors unused, and a hybrid CD-ROM starts a Mac volume there.

#include "formats/base/text.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/mac/hfs.hpp"
#include "formats/volumes/walk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

const Format* find_mac_format(const Source& source) {
    for (const Format* format : {&formats::partition_map, &formats::hfs}) {
        if (format->recognise(source)) {
            return format;
        }
    }
    return is_hfs_plus(source) ? &formats::unsupported_disc : nullptr;
}

/// A side's files by their size and their two ends. Their names differ even when they are shared.
class SideIndex : public Visitor {
public:
    explicit SideIndex(const Opening& opening, const Format& format) {
        Opening quiet = opening;
        quiet.access = opening.access.quiet();
        quiet.salvage([&] { walk({"", "", format.open(quiet).entries}, quiet.access, *this); });
    }

    /// The paths of those that `other` lacks.
    std::vector<std::string> without(const SideIndex& other) const {
        std::vector<std::string> paths;
        for (const auto& [fingerprint, path] : files_) {
            if (!other.files_.contains(fingerprint)) {
                paths.push_back(path);
            }
        }
        return paths;
    }

    void file(const Volume& folder, const Entry& entry) override {
        constexpr std::array<std::string_view, 4> housekeeping{"desktop db", "desktop df",
                                                               "desktop", "trans.tbl"};
        if (entry.data.size > 0 &&
            std::ranges::count(housekeeping, text::lower_case(entry.name)) == 0) {
            const Source data = folder.data(entry);
            const std::uint64_t sample = std::min<std::uint64_t>(data.size(), 2048);
            const std::uint32_t crc =
                codecs::crc_32(data.clip({data.size() - sample, sample}).read(),
                               codecs::crc_32(data.clip({0, sample}).read()));
            files_.emplace(std::pair{data.size(), crc}, folder.path_of(entry));
        }
    }

private:
    std::map<std::pair<std::uint64_t, std::uint32_t>, std::string> files_;
};

void compare_sides(const Opening& opening, const Format& mac_format) {
    const SideIndex hfs{opening, mac_format};
    const SideIndex iso{opening, formats::iso_9660};
    std::string differences;
    for (const auto& [side, only] :
         {std::pair{"HFS", hfs.without(iso)}, std::pair{"ISO", iso.without(hfs)}}) {
        if (!only.empty()) {
            differences +=
                fmt::format("only the {} side has {}{}; ", side, only.front(),
                            only.size() > 1 ? fmt::format(" and {} more", only.size() - 1) : "");
        }
    }
    if (!differences.empty()) {
        opening.access.warn(opening.source.name(), "",
                            fmt::format("the two sides of this hybrid CD-ROM differ: {}--side hfs "
                                        "or --side iso chooses",
                                        differences));
    }
}

bool is_hybrid(const Source& source) {
    return find_mac_format(source) != nullptr && formats::iso_9660.recognise(source);
}

Contents open_hybrid(const Opening& opening) {
    const Format& mac_format = *find_mac_format(opening.source);
    const Access& access = opening.access;
    if (access.side != Side::iso) {
        try {
            // It has the true names and types.
            Contents contents = mac_format.open(opening);
            if (access.is_thorough) {
                compare_sides(opening, mac_format);
            }
            contents.description = "the HFS side of a hybrid CD-ROM";
            contents.coverage.unverified.emplace_back("its ISO side, which --side iso opens");
            return contents;
        } catch (const InputError& error) {
            if (access.side) {
                throw;
            }
            access.warn(opening.source.name(), "",
                        "only the ISO side can be read, since " + error.finding().message);
        }
    } else if (access.is_thorough && &mac_format != &formats::unsupported_disc) {
        compare_sides(opening, mac_format);
    }
    Contents contents = formats::iso_9660.open(opening);
    contents.description = "the ISO side of a hybrid CD-ROM";
    // The Mac's volume may lie beyond the end of this one.
    contents.coverage.unread.clear();
    contents.coverage.unverified.emplace_back("its Mac side");
    return contents;
}

} // namespace

const Format formats::hybrid{"hybrid", Role::disc, is_hybrid, open_hybrid};

} // namespace coverdisc
