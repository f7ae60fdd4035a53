#include "core/save_slots.hpp"

#include <utility>

namespace coverdisc {
namespace {

constexpr int autosave_tag = 1;
constexpr const char* autosave_stem = "Autosave";
constexpr const char* unnamed_stem = "Saved game";

} // namespace

SaveSlots::SaveSlots(Shelf shelf, const std::string& opened) : shelf_(std::move(shelf)) {
    (opened.starts_with(autosave_stem) ? autosave_name_ : name_) = opened;
}

effect::Store SaveSlots::autosave(std::string contents) const {
    const bool is_first = autosave_name_.empty();
    return {shelf_, is_first ? autosave_stem : autosave_name_, std::move(contents), is_first,
            autosave_tag};
}

effect::Store SaveSlots::save(std::string contents, const std::string& name) const {
    const std::string& chosen = name.empty() ? name_ : name;
    return {shelf_, chosen.empty() ? unnamed_stem : chosen, std::move(contents), chosen.empty()};
}

std::optional<SaveSlots::News> SaveSlots::note(const event::Stored& answer) {
    const bool is_autosave = answer.tag == autosave_tag;
    // A full disc is worth one warning, not one for every turn.
    const bool already_told =
        is_autosave && std::exchange(autosave_is_failing_, answer.error.has_value());
    if (answer.error) {
        return already_told ? std::nullopt
                            : std::optional{News{true, "The game is not saved. " + *answer.error}};
    }
    (is_autosave ? autosave_name_ : name_) = answer.name;
    return is_autosave ? std::nullopt : std::optional{News{false, "Saved as “" + name_ + "”"}};
}

} // namespace coverdisc
