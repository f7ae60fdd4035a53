#include "roms-free/roms.hpp"

#include <algorithm>
#include <stdexcept>

namespace coverdisc::roms {

Volume folder(std::string_view name) {
    const Volume all = open_embedded(files(), "");
    return all.open(all.find(name).value());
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
