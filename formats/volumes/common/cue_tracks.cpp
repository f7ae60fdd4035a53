#include "formats/volumes/common/cue_tracks.hpp"

#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"

#include <algorithm>

namespace coverdisc {
namespace {

constexpr std::uint64_t audio_sector_size = 2352;

/// From `FILE "C:\Discs\Some name.bin" BINARY`.
std::string file_named_in(std::string_view line) {
    line = text::trim(line.substr(4));
    line = line.starts_with('"') ? line.substr(1, line.find('"', 1) - 1)
                                 : text::trim(line.substr(0, line.find_last_of(" \t")));
    std::string name{line};
    std::ranges::replace(name, '\\', '/');
    return name;
}

/// From minutes, seconds and 75ths, as in "00:02:00".
std::uint64_t sector_at(std::string_view time) {
    std::uint64_t sector = 0;
    const auto parts = text::split(time, ':');
    for (std::size_t i = 0; i < 3 && parts.size() == 3; ++i) {
        sector = sector * (i == 1 ? 60 : 75) + text::to_number<std::uint8_t>(parts[i]).value_or(0);
    }
    return sector;
}

/// A track, with its places still in sectors.
struct ListedTrack {
    CueTrack track;
    std::optional<std::uint64_t> first_index;
    std::optional<std::uint64_t> index_1;
};

/// From a mode such as "MODE1/2352" or "AUDIO". Returns false if it is not one.
bool read_mode(const std::string& mode, CueTrack& track) {
    track.is_data = mode.starts_with("mode") || mode.starts_with("cdi/");
    const std::uint64_t usual = mode == "cdg" ? 2448 : audio_sector_size;
    const auto stated = text::to_number<std::uint16_t>(text::split(mode, '/').back());
    track.sector_size = stated ? *stated : usual;
    return track.is_data || mode == "audio" || mode == "cdg";
}

std::vector<ListedTrack> read_lines(std::string_view sheet) {
    std::vector<ListedTrack> listed;
    CueTrack in_file;
    std::size_t number = 0;
    for (const std::string_view line : text::lines(sheet)) {
        ++number;
        const auto words = text::words(line);
        const std::string verb = words.size() >= 2 ? text::lower_case(words[0]) : "";
        const auto value = words.size() >= 3 ? text::to_number<int>(words[1]) : std::nullopt;
        if (verb == "file" && words.size() >= 3) {
            in_file = {.file = file_named_in(text::trim(line)), .line = number};
        } else if (verb == "track" && value && in_file.line > 0) {
            CueTrack track = in_file;
            track.number = *value;
            if (read_mode(text::lower_case(words[2]), track)) {
                listed.push_back({track});
            }
        } else if (verb == "pregap" && !listed.empty()) {
            listed.back().track.follows_missing_gap = true;
        } else if (verb == "index" && value && *value <= 1 && !listed.empty()) {
            ListedTrack& current = listed.back();
            // Exact Audio Copy ends one file with the gap before the next file's track.
            if (current.track.line != in_file.line) {
                current.track.file = in_file.file;
                current.track.line = in_file.line;
                current.track.follows_missing_gap = true;
                current.first_index.reset();
            }
            current.index_1 = sector_at(words[2]);
            current.first_index = current.first_index.value_or(*current.index_1);
        }
    }
    return listed;
}

} // namespace

std::vector<CueTrack> read_cue_tracks(ByteView bytes) {
    const std::string sheet = to_utf8(bytes, choose_encoding(bytes, {.native = Encoding::windows}));
    // Every text file on a disc is tried, and few are worth parsing.
    if (text::lower_case(sheet).find("track") == std::string::npos) {
        return {};
    }
    std::vector<CueTrack> tracks;
    std::uint64_t sector = 0;
    for (auto& [track, first_index, index_1] : read_lines(unpadded(sheet))) {
        // The tracks of one file can differ in the size of their sectors, so each is added in turn.
        const bool shares_file = !tracks.empty() && tracks.back().line == track.line;
        const std::uint64_t before = shares_file ? sector : 0;
        sector = std::max(before, first_index.value_or(0));
        if (shares_file) {
            CueTrack& previous = tracks.back();
            track.gap_start = previous.gap_start + (sector - before) * previous.sector_size;
            previous.end = std::max(previous.start, track.gap_start);
        } else {
            track.gap_start = sector * track.sector_size;
        }
        track.start =
            track.gap_start + (std::max(sector, index_1.value_or(0)) - sector) * track.sector_size;
        tracks.push_back(track);
    }
    return tracks;
}

} // namespace coverdisc
