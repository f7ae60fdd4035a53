// A cue sheet stands for the volume on its CD's data tracks. If there are several volumes, each is
// a folder that is named after its track.

#include "formats/volumes/common/cue_sheet.hpp"

#include "formats/base/over_limit.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/common/cue_tracks.hpp"
#include "formats/volumes/common/iso_sessions.hpp"
#include "formats/volumes/containers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::uint64_t longest_sheet = 1 << 16;
constexpr std::size_t most_tracks = 99;

class Concatenation final : public Source::Medium {
public:
    Concatenation(Source first, Source second)
        : first_(std::move(first)), second_(std::move(second)) {}

    void copy(std::uint64_t offset, std::span<std::uint8_t> into) const override {
        const auto count = static_cast<std::size_t>(first_.clip({offset, into.size()}).size());
        first_.copy(offset, into.first(count));
        second_.copy(offset - std::min(offset, first_.size()), into.subspan(count));
    }

private:
    Source first_;
    Source second_;
};

struct ImageFile {
    Volume folder;
    Entry file;
};

std::optional<ImageFile> find_by_path(Volume folder, const std::string& path) {
    std::optional<Entry> entry;
    for (const std::string_view name : text::words(path, "/")) {
        entry = folder.find(name);
        if (!entry) {
            return std::nullopt;
        }
        if (entry->is_folder) {
            folder = folder.open(*entry);
        }
    }
    if (!entry || entry->is_folder) {
        return std::nullopt;
    }
    return ImageFile{folder, *entry};
}

/// A sheet's tracks, and the files beside it.
class CueSheet {
public:
    explicit CueSheet(const Opening& opening) : opening_(opening) {
        const std::vector<CueTrack> all = read_cue_tracks(opening.source.read(longest_sheet));
        refuse_over_limit(all.size(), most_tracks, "tracks", opening.source.name());
        std::ranges::copy_if(all, std::back_inserter(data_tracks_), &CueTrack::is_data);
        audio_tracks_ = std::ssize(all) - std::ssize(data_tracks_);
    }

    const std::vector<CueTrack>& data_tracks() const { return data_tracks_; }
    long long audio_tracks() const { return audio_tracks_; }

    ImageFile find_image(const CueTrack& track) const {
        std::vector<std::string> paths{track.file, track.file.substr(track.file.rfind('/') + 1)};
        // A sheet and its one image are often renamed together, with the text left as it was.
        if (data_tracks_.front().file == data_tracks_.back().file) {
            for (const char* ending : {".bin", ".img", ".iso"}) {
                paths.push_back(opening_.name_without_ending() + ending);
            }
        }
        for (const std::string& path : paths) {
            if (auto image = find_by_path(opening_.folder, path)) {
                return std::move(*image);
            }
        }
        throw InputError(opening_.source.name(), fmt::format("line {}", track.line),
                         fmt::format("its image, {}, is not beside it", track.file));
    }

    /// The track's sectors as they are stored, from the byte `start` of its file.
    Source read(const CueTrack& track, std::uint64_t start) {
        const auto [folder, file] = find_image(track);
        const std::string path = folder.path_of(file);
        if (!images_.contains(path)) {
            images_[path] = folder.data(file);
        }
        const Source& image = images_[path];
        return image.clip({start, track.end ? *track.end - start : image.size()})
            .named(opening_.source.name());
    }

    std::uint64_t size_of_images() const {
        std::uint64_t size = 0;
        for (const auto& [path, image] : images_) {
            size += image.size();
        }
        return size;
    }

private:
    Opening opening_;
    std::vector<CueTrack> data_tracks_;
    long long audio_tracks_ = 0;
    /// Each is opened only once, since that may mean unpacking it.
    std::map<std::string, Source> images_;
};

/// The data of raw sectors. Sheets often give the wrong mode, so this goes by content.
Source sector_data(const Source& track) {
    if (!formats::raw_sectors.recognise(track)) {
        return track;
    }
    return formats::raw_sectors.open({track, {}, {"", "", {}}})
        .entries.front()
        .data.open()
        .named(track.name());
}

/// One file system, which may go on through several tracks.
struct CdVolume {
    CueTrack first_track;
    Source stored; ///< That track alone, before any raw sectors are decoded.
    Source data;
    int last_track = 0;
    std::size_t sessions = 1;

    void append(const CueTrack& track, const Source& more) {
        data = Source{std::make_shared<Concatenation>(data, more), data.size() + more.size()}.named(
            data.name());
        last_track = track.number;
    }

    /// Whether it says that it goes on into `track`, and nothing is missing between them.
    bool runs_into(const CueTrack& track) const {
        const auto descriptor = iso::primary_descriptor(data);
        return descriptor && descriptor->volume_size() > data.size() && sessions == 1 &&
               track.number == last_track + 1 && !track.follows_missing_gap;
    }
};

const Format* disc_format_of(const Source& data) {
    const Format* const format = recognise_container(data);
    return format != nullptr && format->role == Role::disc ? format : nullptr;
}

void add_track(CueSheet& sheet, const CueTrack& track, std::vector<CdVolume>& volumes) {
    const Source stored = sheet.read(track, track.start);
    const Source data = sector_data(stored);
    const bool is_decoded = track.sector_size == iso::sector_size || data.size() != stored.size();
    const bool follows_iso = !volumes.empty() && iso::primary_descriptor(volumes.back().data);
    if (follows_iso && iso::session_address(data).value_or(0) > 0) {
        volumes.back().append(track, data);
        ++volumes.back().sessions;
    } else if (follows_iso && is_decoded && disc_format_of(data) == nullptr &&
               volumes.back().runs_into(track)) {
        volumes.back().append(track, sector_data(sheet.read(track, track.gap_start)));
    } else {
        volumes.push_back({track, stored, data, track.number});
    }
}

/// Leaves out the tracks that have no file system, unless none has one.
std::vector<CdVolume> find_volumes(const Opening& opening, CueSheet& sheet, Coverage& coverage) {
    std::vector<CdVolume> volumes;
    add_track(sheet, sheet.data_tracks().front(), volumes);
    for (const CueTrack& track : std::span{sheet.data_tracks()}.subspan(1)) {
        opening.salvage([&] { add_track(sheet, track, volumes); });
    }
    std::vector<CdVolume> readable;
    for (const CdVolume& volume : volumes) {
        const int number = volume.first_track.number;
        if (disc_format_of(volume.data) == nullptr) {
            coverage.unread.push_back(
                fmt::format("track {}, which has no known file system", number));
            continue;
        }
        if (volume.sessions > 1 && iso::Sessions{volume.data}.count() < volume.sessions) {
            coverage.unread.push_back(fmt::format(
                "a later session of track {}, which cannot be placed on the disc", number));
        }
        readable.push_back(volume);
    }
    return readable.empty() ? std::vector{volumes.front()} : readable;
}

Entry open_as_folder(Opening opening, const CdVolume& volume, Coverage& coverage) {
    const std::string name = fmt::format("Track {}", volume.first_track.number);
    opening.source = volume.data.named(opening.source.name() + '/' + name);
    try {
        Contents contents = disc_format_of(volume.data)->open(opening);
        coverage.add(contents.coverage, name + ": ");
        return Entry::folder(name, [entries = std::move(contents.entries)] { return entries; });
    } catch (const InputError& error) {
        return Entry::folder(name, [error]() -> Entries { throw InputError{error}; });
    }
}

bool is_cue_sheet(const Source& source) {
    const Bytes start = source.clip({0, source.size() <= longest_sheet ? 4096U : 0U}).read();
    return looks_like_text(start) && !read_cue_tracks(start).empty();
}

Contents open_cue_sheet(const Opening& opening) {
    CueSheet sheet{opening};
    if (sheet.data_tracks().empty()) {
        refuse("it is the cue sheet of a CD that has only audio");
    }
    Contents contents{"a cue sheet"};
    if (sheet.audio_tracks() > 0) {
        contents.coverage.unread.push_back(text::counted(sheet.audio_tracks(), "audio track"));
    }
    const std::vector<CdVolume> volumes = find_volumes(opening, sheet, contents.coverage);
    contents.size_named = sheet.size_of_images();
    if (volumes.size() > 1) {
        contents.description = fmt::format("a CD of {} volumes, in a cue sheet", volumes.size());
        for (const CdVolume& volume : volumes) {
            contents.entries.push_back(open_as_folder(opening, volume, contents.coverage));
        }
        return contents;
    }
    const CdVolume& volume = volumes.front();
    Entry image = sheet.find_image(volume.first_track).file;
    image.data =
        Fork::of(volume.last_track == volume.first_track.number ? volume.stored : volume.data);
    contents.entries.push_back(image);
    return contents;
}

} // namespace

std::vector<std::string> images_that_need(const Volume& folder, const Entry& sheet) {
    try {
        if (sheet.data.size > longest_sheet) {
            return {};
        }
        const CueSheet cue{{folder.data(sheet), sheet, folder}};
        const std::vector<CueTrack>& tracks = cue.data_tracks();
        if (tracks.size() == 1 && tracks.front().start == 0) {
            return {};
        }
        std::vector<std::string> paths;
        for (const CueTrack& track : tracks) {
            const auto [inner, file] = cue.find_image(track);
            paths.push_back(inner.path_of(file));
        }
        return paths;
    } catch (const InputError&) {
        return {};
    }
}

const Format formats::cue_sheet{"cue-sheet", Role::pointer, is_cue_sheet, open_cue_sheet};

} // namespace coverdisc
