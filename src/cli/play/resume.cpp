#include "cli/play/resume.hpp"

#include "cli/common.hpp"
#include "host/posix/user_files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

/// Nothing, and the user is told why, if the save cannot be read.
std::optional<bool> ask(const std::function<bool(const StoredFile&)>& question,
                        const StoredFile& file) {
    try {
        return question(file);
    } catch (const InputError& error) {
        tell(std::string{"passing over "} + error.what());
        return std::nullopt;
    }
}

/// A shelf goes by the name of its folder, which may have been renamed.
bool open_from_another_shelf(const Shelf& ours, const SaveJudge& judge) {
    for (const Shelf& shelf : host::shelves_beside(ours)) {
        for (const StoredFile& file : host::fetch(shelf).files) {
            try {
                if (judge.is_of_this_edition(file) && judge.open(file)) {
                    tell(fmt::format("continuing “{}”, which was saved when this was called {}",
                                     file.name, shelf.subject));
                    return true;
                }
            } catch (const InputError&) {
                // It is most likely of something else, and so is no news.
            }
        }
    }
    return false;
}

} // namespace

void open_game_to_continue(const Shelf& shelf, const std::string& path, const SaveJudge& judge) {
    const event::Fetched saves = host::fetch(shelf);
    if (saves.error) {
        throw InputError(path, "", "it cannot be continued. " + *saves.error);
    }
    const auto opens = [&](const StoredFile& file) { return ask(judge.open, file) == true; };
    std::vector<StoredFile> of_other_editions;
    bool has_been_played = false;
    for (const StoredFile& file : saves.files) {
        const std::optional<bool> is_ours = ask(judge.is_of_this_edition, file);
        has_been_played = has_been_played || is_ours == true;
        if (is_ours == false) {
            of_other_editions.push_back(file);
        } else if (is_ours == true && opens(file)) {
            for (const StoredFile& newer : of_other_editions) {
                tell(fmt::format("passing over {}: it is from a different edition of {}",
                                 newer.name, path));
            }
            return;
        }
    }
    if (std::ranges::none_of(of_other_editions, opens) &&
        (has_been_played || !open_from_another_shelf(shelf, judge))) {
        throw InputError(path, "", "there is no saved game in progress to continue");
    }
}

} // namespace coverdisc::cli
