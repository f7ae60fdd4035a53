#pragma once

#include "advent/world/adventure.hpp"
#include "core/effect.hpp"
#include "formats/base/files.hpp"

namespace coverdisc::advent::workshop {

/// An adventure's files as they were opened or last saved, and so what saving has to change.
class StoredAdventure {
public:
    /// Nothing is stored yet.
    StoredAdventure() = default;
    /// `opened` is what read_adventure() made of `folder`. A copy has still to be written, along
    /// with `others`.
    StoredAdventure(const Volume& folder, const Adventure& opened, bool is_copy,
                    std::vector<effect::Write::Change> others);

    /// As it will be once `files` have been saved. If none of them has changed, no byte does.
    /// Otherwise each is as AdVent 0.5 needs it. Throws InputError if they would not load again.
    StoredAdventure after_saving(const AdventureFiles& files) const;
    /// With `checks`, the write fails if anything else has changed a file meanwhile.
    std::vector<effect::Write::Change> changes_to(const StoredAdventure& next, bool checks) const;

private:
    struct File {
        std::string stored_name;
        std::string bytes;
        /// What the workshop would write for the same contents, for telling whether they change.
        std::string text;
    };

    /// By AdVent's own name for each.
    std::map<std::string, File> files_;
    bool is_written_ = false;
    std::vector<effect::Write::Change> others_;
};

} // namespace coverdisc::advent::workshop
