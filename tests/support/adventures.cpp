#include "support/adventures.hpp"

#include "formats/volumes/host/folder.hpp"

namespace coverdisc::test {

void AdventureDraft::write(const fs::path& folder) const {
    for (const auto& [name, text] : {std::pair{"AdVent.DAT", rooms},
                                     {"AdVent.TXT", introduction},
                                     {"AdVent.MON", monsters},
                                     {"AdVent.TRS", treasures},
                                     {"AdVent.OBJ", objects},
                                     {"AdVent.EXT", extras}}) {
        if (text) {
            write_text(folder / name, *text);
        }
    }
}

advent::Adventure AdventureDraft::load() const {
    const Scratch scratch;
    write(scratch.path());
    return advent::load_adventure(open_folder(scratch.path()));
}

} // namespace coverdisc::test
