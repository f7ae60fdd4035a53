#include "storage/storage.hpp"

#include <algorithm>

namespace coverdisc {

std::string numbered_name(const std::string& name, int number) {
    std::string numbered = name;
    if (number > 1) {
        numbered.insert(std::min(name.rfind('.'), name.size()), ' ' + std::to_string(number));
    }
    return numbered;
}

} // namespace coverdisc
