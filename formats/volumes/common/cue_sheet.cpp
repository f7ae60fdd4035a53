// A cue sheet lists a CD's tracks, and the files that hold them. It stands for its data track.

#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/place.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc {
namespace {

constexpr std::uint64_t longest_sheet = 1 << 16;

struct Track {
    std::string file;
    std::size_t line = 0; ///< The one that names the file.
    bool is_data = false;
    std::uint64_t sector_size = 0;
    std::uint64_t first_sector = 0; ///< In the file.
};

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

std::optional<Place> find_image(const Opening& opening, const std::string& named) {
    // The two are often moved or renamed together, with the sheet left as it was.
    const std::string stem = opening.name_without_ending();
    for (const std::string& path :
         {named, named.substr(named.rfind('/') + 1), stem + ".bin", stem + ".img", stem + ".iso"}) {
        Place place{opening.folder};
        for (const std::string_view name : text::words(path, "/")) {
            place.file = place.folder.find(name);
            if (!place.file) {
                break;
            }
            place.folder = place.file->is_folder ? place.folder.open(*place.file) : place.folder;
        }
        if (place.file && !place.file->is_folder) {
            return place;
        }
    }
    return std::nullopt;
}

/// The first data track, or else the last track. Nothing if this is no cue sheet.
std::optional<Track> find_track(ByteView bytes) {
    const std::string sheet = to_utf8(bytes, choose_encoding(bytes, {.native = Encoding::windows}));
    Track current;
    std::optional<Track> found;
    std::size_t number = 0;
    for (const std::string_view line : text::lines(unpadded(sheet))) {
        ++number;
        const auto words = text::words(line);
        const std::string verb = words.size() >= 3 ? text::lower_case(words[0]) : "";
        if (verb == "file") {
            current = {file_named_in(text::trim(line)), number};
        } else if (verb == "track" && current.line > 0 && text::to_number<int>(words[1])) {
            current.is_data = text::lower_case(words[2]).starts_with("mode");
            current.sector_size =
                text::to_number<std::uint16_t>(text::split(words[2], '/').back()).value_or(0);
            found =
                current.is_data || text::equal_ignoring_case(words[2], "audio") ? current : found;
        } else if (verb == "index" && found && found->is_data &&
                   text::to_number<int>(words[1]) == 1) {
            found->first_sector = sector_at(words[2]);
            break;
        }
    }
    return found;
}

bool is_cue_sheet(const Source& source) {
    const Bytes start = source.clip({0, source.size() <= longest_sheet ? 4096U : 0U}).read();
    return looks_like_text(start) && find_track(start);
}

Contents open_cue_sheet(const Opening& opening) {
    // The data may come after many tracks of audio.
    const Track track = find_track(opening.source.read()).value_or(Track{});
    if (!track.is_data) {
        refuse("it is the cue sheet of a CD that has only audio");
    }
    if (const auto place = find_image(opening, track.file)) {
        Entry image = *place->file;
        const Source whole = place->folder.data(image);
        image.data = Fork::of(whole.clip({track.first_sector * track.sector_size, whole.size()}));
        return {"a cue sheet", {image}};
    }
    throw InputError(opening.source.name(), fmt::format("line {}", track.line),
                     fmt::format("its image, {}, is not beside it", track.file));
}

} // namespace

const Format formats::cue_sheet{"cue-sheet", Role::pointer, is_cue_sheet, open_cue_sheet};

} // namespace coverdisc
