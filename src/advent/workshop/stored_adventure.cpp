#include "advent/workshop/stored_adventure.hpp"

#include "advent/workshop/draft.hpp"
#include "advent/workshop/review.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/namesakes.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

void require_loadable(const AdventureFiles& files) {
    const Adventure reread = read_written("", write_adventure(files));
    const auto fault = std::ranges::find(reread.findings, Finding::Level::error, &Finding::level);
    if (fault != reread.findings.end()) {
        throw InputError(fault->file, fault->where, fault->message);
    }
    if (reread.files.rooms.size() != files.rooms.size()) {
        throw InputError(std::string{rooms_file}, "", "a description looks like the end of a room");
    }
}

} // namespace

StoredAdventure::StoredAdventure(const Volume& folder, const Adventure& opened, bool is_copy,
                                 std::vector<effect::Write::Change> others)
    : is_written_(!is_copy), others_(std::move(others)) {
    std::map<std::string, std::string> texts = adventure_as_text(Draft{opened.files}.files());
    for (const std::string_view usual : all_files) {
        const std::string name{usual};
        if (const auto entry = find_namesake(folder, name)) {
            files_[name] = {is_copy ? name : entry->stored_name,
                            coverdisc::to_string(folder.read(*entry)), std::move(texts[name])};
        }
    }
}

StoredAdventure StoredAdventure::after_saving(const AdventureFiles& files) const {
    const std::map<std::string, std::string> texts = adventure_as_text(files);
    std::map<std::string, std::string> stored_texts;
    for (const auto& [name, file] : files_) {
        if (!file.text.empty() || texts.contains(name)) {
            stored_texts.emplace(name, file.text);
        }
    }
    StoredAdventure next;
    next.is_written_ = true;
    if (texts == stored_texts) {
        next.files_ = files_;
        return next;
    }
    require_loadable(files);
    for (const auto& [name, text] : texts) {
        const auto was = files_.find(name);
        next.files_[name] = {was != files_.end() ? was->second.stored_name : name,
                             coverdisc::to_string(to_adventure_file(text)), text};
    }
    return next;
}

std::vector<effect::Write::Change> StoredAdventure::changes_to(const StoredAdventure& next,
                                                               bool checks) const {
    std::vector<effect::Write::Change> changes = others_;
    for (effect::Write::Change& other : changes) {
        other.expected = checks ? other.expected : std::nullopt;
    }
    for (const std::string_view usual : all_files) {
        const auto was = is_written_ ? files_.find(std::string{usual}) : files_.end();
        const auto now = next.files_.find(std::string{usual});
        const std::string before = was != files_.end() ? was->second.bytes : "";
        const auto expected = checks ? std::optional{before} : std::nullopt;
        if (now == next.files_.end() && was != files_.end()) {
            changes.push_back({was->second.stored_name, std::nullopt, expected});
        } else if (now != next.files_.end() &&
                   (was == files_.end() || now->second.bytes != before)) {
            changes.push_back({now->second.stored_name, now->second.bytes, expected});
        }
    }
    return changes;
}

} // namespace coverdisc::advent::workshop
