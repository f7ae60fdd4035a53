#include "storage/save_slots.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

constexpr int players_own_save = 0;
constexpr const char* autosave_stem = "Autosave";
constexpr const char* unnamed_stem = "Saved game";

} // namespace

bool SaveSlots::is_autosave(const std::string& name) {
    return name.starts_with(autosave_stem) &&
           name.find_first_not_of(" 0123456789", std::string_view{autosave_stem}.size()) ==
               std::string::npos;
}

void SaveSlots::begin_another_game(const StoredFile& opened) {
    ++game_number_;
    autosave_ = is_autosave(opened.name) ? opened : StoredFile{};
    named_ = is_autosave(opened.name) ? StoredFile{} : opened;
    autosave_is_failing_ = false;
}

effect::Store SaveSlots::autosave(std::string contents) {
    const bool is_first = autosave_.name.empty();
    autosaving_ = {.shelf = shelf_,
                   .name = is_first ? autosave_stem : autosave_.name,
                   .contents = std::move(contents),
                   .numbered = is_first,
                   .tag = game_number_,
                   .expected = autosave_.contents};
    return autosaving_;
}

effect::Store SaveSlots::save(std::string contents) {
    return named_.name.empty() ? save_apart(std::move(contents))
                               : save_over(std::move(contents), named_);
}

effect::Store SaveSlots::save_over(std::string contents, const StoredFile& file) {
    saving_ = {shelf_, file.name, std::move(contents), false, players_own_save, file.contents};
    return saving_;
}

effect::Store SaveSlots::save_apart(std::string contents, const std::string& name) {
    saving_ = {shelf_, name.empty() ? unnamed_stem : name, std::move(contents), true,
               players_own_save};
    return saving_;
}

std::optional<SaveSlots::News> SaveSlots::note(const event::Stored& answer) {
    const bool was_asked_for = answer.tag == players_own_save;
    // A full disc is worth one warning a game, not one for every turn.
    const bool was_failing =
        !was_asked_for && std::exchange(autosave_is_failing_, answer.error.has_value());
    if (answer.error) {
        return was_failing ? std::nullopt
                           : std::optional{News{true, "The game is not saved. " + *answer.error}};
    }
    if (!was_asked_for && answer.tag != game_number_) {
        return std::nullopt;
    }

    const effect::Store& request = was_asked_for ? saving_ : autosaving_;
    if (was_asked_for && answer.name == autosave_.name) {
        autosave_ = {};
    }
    (was_asked_for ? named_ : autosave_) = {answer.name, request.contents};
    if (!request.numbered && answer.name != request.name) {
        return News{.message = fmt::format("“{}” holds another game, and is left as it is. This "
                                           "one is now saved as “{}”",
                                           request.name, answer.name),
                    .has_moved = true};
    }
    if (was_asked_for || was_failing) {
        return News{.message = fmt::format("Saved as “{}”", answer.name)};
    }
    return std::nullopt;
}

} // namespace coverdisc
