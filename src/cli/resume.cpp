#include "cli/resume.hpp"

#include "cli/common.hpp"
#include "host/user_files.hpp"

namespace coverdisc::cli {

StoredFile game_to_continue(const Shelf& shelf, const std::string& path,
                            const std::function<Suitability(const StoredFile&)>& judge) {
    std::optional<StoredFile> second_best;
    for (const StoredFile& file : host::fetch(shelf)) {
        try {
            const Suitability suitability = judge(file);
            if (suitability == Suitability::best) {
                return file;
            }
            if (suitability == Suitability::second_best && !second_best) {
                second_best = file;
            }
        } catch (const InputError& error) {
            tell(std::string{"passing over "} + error.what());
        }
    }
    if (!second_best) {
        throw InputError(path, "", "there is no saved game in progress to continue");
    }
    return *second_best;
}

} // namespace coverdisc::cli
