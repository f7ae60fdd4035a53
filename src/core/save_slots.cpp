#include "core/save_slots.hpp"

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

void SaveSlots::begin_another_game(const std::string& opened) {
    ++game_number_;
    autosave_name_ = is_autosave(opened) ? opened : "";
    name_ = is_autosave(opened) ? "" : opened;
}

effect::Store SaveSlots::autosave(std::string contents) const {
    const bool is_first = autosave_name_.empty();
    return {shelf_, is_first ? autosave_stem : autosave_name_, std::move(contents), is_first,
            game_number_};
}

effect::Store SaveSlots::save(std::string contents, const std::string& name) const {
    const std::string& chosen = name.empty() ? name_ : name;
    effect::Store request = save_apart(std::move(contents), chosen);
    request.numbered = chosen.empty();
    return request;
}

effect::Store SaveSlots::save_apart(std::string contents, const std::string& name) const {
    return {shelf_, name.empty() ? unnamed_stem : name, std::move(contents), true,
            players_own_save};
}

std::optional<SaveSlots::News> SaveSlots::note(const event::Stored& answer) {
    const bool was_asked_for = answer.tag == players_own_save;
    // A full disc is worth one warning, not one for every turn.
    const bool already_told =
        !was_asked_for && std::exchange(autosave_is_failing_, answer.error.has_value());
    if (answer.error) {
        return already_told ? std::nullopt
                            : std::optional{News{true, "The game is not saved. " + *answer.error}};
    }
    if (was_asked_for) {
        name_ = answer.name;
        return News{false, "Saved as “" + name_ + "”"};
    }
    if (answer.tag == game_number_) {
        autosave_name_ = answer.name;
    }
    return std::nullopt;
}

} // namespace coverdisc
