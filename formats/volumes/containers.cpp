#include "formats/volumes/containers.hpp"

#include <array>

namespace coverdisc {
namespace {

constexpr std::array all_formats{&formats::apple_single};

} // namespace

const Format* recognise_container(const Source& source) {
    return all_formats[0]->recognise(source) ? all_formats[0] : nullptr;
}

std::optional<Container> open_container(const Volume&, const Entry&, const Access&) {
    return std::nullopt;
}

} // namespace coverdisc
