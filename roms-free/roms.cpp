#include "roms-free/roms.hpp"

#include <algorithm>
#include <stdexcept>

namespace coverdisc::roms {

std::unique_ptr<Volume> folder(std::string_view name) {
    return open_embedded(files(), "roms-free")
        ->open(Entry::from_host_name(std::string{name}, true));
}

ArtSheet art(std::string_view path) {
    const auto all = files();
    const auto found = std::ranges::find(all, path, &EmbeddedFile::path);
    if (found == all.end()) {
        throw std::logic_error(std::string{path} + " is not built in");
    }
    return read_text_art(to_string(found->bytes), std::string{path});
}

} // namespace coverdisc::roms
