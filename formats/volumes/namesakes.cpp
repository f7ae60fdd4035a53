#include "formats/volumes/namesakes.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace coverdisc {
namespace {

bool is_added_ending(std::string_view ending) {
    constexpr std::array<std::string_view, 13> known{"1",      "as",   "bin",    "dat", "gz",
                                                     "hqx",    "mcw",  "macbin", "rtf", "spr",
                                                     "sprite", "text", "txt"};
    const bool is_file_type = ending.size() == 3 && text::to_number<unsigned>(ending, 16);
    return is_file_type || std::ranges::count(known, text::lower_case(ending)) > 0;
}

} // namespace

bool is_namesake(std::string_view name, std::string_view wanted) {
    if (!text::equal_ignoring_case(name.substr(0, wanted.size()), wanted)) {
        return false;
    }
    // An ISO 9660 name that was copied as it stood ends in ";1".
    constexpr std::string_view marks = ".,;";
    const std::string_view endings = name.substr(std::min(name.size(), wanted.size()));
    return endings.empty() || (endings.find_first_of(marks) == 0 &&
                               std::ranges::all_of(text::words(endings, marks), is_added_ending));
}

std::optional<Entry> find_namesake(const Volume& folder, std::string_view wanted,
                                   Findings* doubts) {
    std::vector<const Entry*> files;
    for (const Entry& entry : folder.entries()) {
        if (!entry.is_folder &&
            (is_namesake(entry.name, wanted) || is_namesake(entry.stored_name, wanted))) {
            files.push_back(&entry);
        }
    }
    if (files.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(files, {}, [&](const Entry* file) {
        return std::tuple{file->stored_name != wanted, file->name != wanted, file->name.size()};
    });
    if (files.size() > 1 && doubts != nullptr) {
        note(*doubts,
             {Finding::Level::warning, files[0]->stored_name, "",
              fmt::format("this is read, and not {}, which is beside it", files[1]->stored_name)});
    }
    return *files.front();
}

} // namespace coverdisc
