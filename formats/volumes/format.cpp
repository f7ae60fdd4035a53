#include "formats/volumes/format.hpp"

#include <utility>

namespace coverdisc {

std::string Opening::name_without_ending() const {
    const std::size_t dot = file.name.rfind('.');
    return dot == 0 ? file.name : file.name.substr(0, dot);
}

void Opening::salvage(const std::function<void()>& read) const {
    try {
        read();
    } catch (const InputError& error) {
        access.report(error.finding());
    }
}

void refuse(std::string message) {
    throw InputError("", "", std::move(message));
}

} // namespace coverdisc
