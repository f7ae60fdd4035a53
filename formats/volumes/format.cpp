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

void Coverage::add(const Coverage& more, const std::string& prefix) {
    for (const auto list : {&Coverage::verified, &Coverage::unverified, &Coverage::unread}) {
        for (const std::string& phrase : more.*list) {
            (this->*list).push_back(prefix + phrase);
        }
    }
}

void refuse(std::string message) {
    throw InputError("", "", std::move(message));
}

} // namespace coverdisc
