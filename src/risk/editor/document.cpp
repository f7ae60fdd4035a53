#include "risk/editor/document.hpp"

#include "formats/base/text.hpp"
#include "formats/riscos/file_type.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/describe.hpp"
#include "risk/making/map_files.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

Draft first_draft(const Original& original) {
    return original.files ? making::draft_of(understand_map(original.folder, *original.files,
                                                            original.placement))
                          : blank_draft();
}

bool are_namesakes(const NamedBytes& a, const NamedBytes& b) {
    return text::equal_ignoring_case(riscos::split_suffix(a.name).name,
                                     riscos::split_suffix(b.name).name);
}

} // namespace

Document::Document(Original original)
    : original_(std::move(original)), history_(first_draft(original_)), opened_(history_.now()),
      saved_(opened_) {
    if (!original_.is_copy) {
        on_disc_ = original_.others;
        if (original_.files) {
            on_disc_.insert(on_disc_.end(), {original_.files->data, original_.files->sprites});
        }
    }
}

const Map& Document::map() const {
    if (std::exchange(checked_, history_.now()) != history_.now()) {
        map_ = understand_map(original_.folder, map_files(),
                              original_.files ? original_.placement : std::nullopt);
    }
    return map_;
}

MapFiles Document::map_files() const {
    if (!original_.files) {
        return making::essential_files(draft());
    }
    MapFiles files = *original_.files;
    if (history_.now() == opened_) {
        return files;
    }
    if (draft().picture != opened_->picture) {
        files.sprites.bytes = repaint_map_sprite(files.sprites, draft().picture);
    }
    Bytes data = write_map_data(describe(draft()));
    if (data != write_map_data(describe(*opened_))) {
        // Whatever follows the last region may mean something to a version of !Risk that we lack.
        const std::size_t unread =
            riscos::read_map_data(files.data.bytes, files.data.name).unread_bytes;
        std::ranges::copy(ByteView{files.data.bytes}.last(unread), std::back_inserter(data));
        files.data.bytes = std::move(data);
    }
    return files;
}

/// Supplies what the directory lacks, and keeps an icon that was made here up to date.
Files Document::furniture() const {
    const Files were = making::furniture(opened_->picture, original_.folder);
    Files files = original_.others;
    for (NamedBytes& ours : making::furniture(draft().picture, original_.folder)) {
        const auto theirs = std::ranges::find_if(
            files, [&](const auto& file) { return are_namesakes(file, ours); });
        if (theirs == files.end()) {
            files.push_back(std::move(ours));
        } else if (std::ranges::count(were, theirs->bytes, &NamedBytes::bytes) > 0) {
            theirs->bytes = std::move(ours.bytes);
        }
    }
    return files;
}

Files Document::files_to_save() const {
    const bool is_untouched = original_.files && !original_.is_copy && !is_changed();
    const auto is_on_disc = [&](const NamedBytes& file) {
        return std::ranges::any_of(on_disc_, [&](const NamedBytes& there) {
            return there.name == file.name && there.bytes == file.bytes;
        });
    };
    Files files = is_untouched ? Files{} : furniture();
    std::erase_if(files, is_on_disc);
    // Neither is any use without its own partner.
    if (const auto [data, sprites] = map_files(); !is_on_disc(data) || !is_on_disc(sprites)) {
        files.insert(files.end(), {data, sprites});
    }
    return files;
}

Files Document::files_expected() const {
    const MapFiles ours = map_files();
    Files files{{ours.data.name}, {ours.sprites.name}};
    for (NamedBytes& file : files) {
        if (const auto there = std::ranges::find(on_disc_, file.name, &NamedBytes::name);
            there != on_disc_.end()) {
            file = *there;
        }
    }
    return files;
}

void Document::note_saved() {
    for (NamedBytes& file : files_to_save()) {
        std::erase_if(on_disc_, [&](const NamedBytes& there) { return there.name == file.name; });
        on_disc_.push_back(std::move(file));
    }
    saved_ = history_.now();
}

} // namespace coverdisc::risk::editor
