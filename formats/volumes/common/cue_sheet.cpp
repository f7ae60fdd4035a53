// A cue sheet lists a CD's tracks, and the files that hold them. It stands for its data track.

#include "formats/riscos/latin1.hpp"
#include "formats/text.hpp"
#include "formats/volumes/format.hpp"

#include <fmt/core.h>

namespace coverdisc {
namespace {

constexpr std::uint64_t longest_sheet = 1 << 16;

struct Track {
    std::string file;
    std::size_t line = 0; ///< The one that names the file.
    bool is_data = false;
};

/// From `FILE "C:\Discs\Some name.bin" BINARY`.
std::string file_named_in(std::string_view line) {
    line = text::trim(line.substr(4));
    line = line.starts_with('"') ? line.substr(1, line.find('"', 1) - 1)
                                 : text::trim(line.substr(0, line.find_last_of(" \t")));
    line = line.substr(line.find_last_of("/\\") + 1);
    return text::is_utf8(line) ? std::string{line} : riscos::from_latin1(to_bytes(line));
}

/// The first data track, or else the last track. Nothing if this is no cue sheet.
std::optional<Track> find_track(const Source& source) {
    const Bytes bytes = source.clip({0, 4096}).read();
    Track current;
    std::optional<Track> found;
    std::size_t number = 0;
    for (const std::string_view line : text::lines(text::view_of(bytes))) {
        ++number;
        const auto words = text::words(line);
        const std::string verb = words.size() >= 3 ? text::lower_case(words[0]) : "";
        if (verb == "file") {
            current = {file_named_in(text::trim(line)), number};
        } else if (verb == "track" && current.line > 0 && text::to_number<int>(words[1])) {
            current.is_data = text::lower_case(words[2]).starts_with("mode");
            if (current.is_data) {
                return current;
            }
            found = text::equal_ignoring_case(words[2], "audio") ? current : found;
        }
    }
    return found;
}

bool recognise(const Source& source) {
    return source.size() <= longest_sheet && find_track(source);
}

Contents open(const Opening& opening) {
    const Track track = *find_track(opening.source);
    if (!track.is_data) {
        refuse("it is the cue sheet of a CD that has only audio");
    }
    // The two are often renamed together, with the sheet left as it was.
    const std::string stem = opening.name_without_ending();
    for (const std::string& name : {track.file, stem + ".bin", stem + ".img", stem + ".iso"}) {
        if (const auto image = opening.folder.find(name); image && !image->is_folder) {
            return {"a cue sheet", {*image}};
        }
    }
    throw InputError(opening.source.name(), fmt::format("line {}", track.line),
                     fmt::format("its image, {}, is not beside it", track.file));
}

} // namespace

const Format formats::cue_sheet{"cue-sheet", Role::pointer, recognise, open};

} // namespace coverdisc
