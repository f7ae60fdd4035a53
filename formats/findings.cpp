#include "formats/findings.hpp"

#include <utility>

namespace coverdisc {

std::string describe(const Finding& finding) {
    const std::string place = finding.where.empty() ? "" : ", " + finding.where;
    return finding.file + place + ": " + finding.message;
}

InputError::InputError(std::string file, std::string where, std::string message)
    : InputError(
          Finding{Finding::Level::error, std::move(file), std::move(where), std::move(message)}) {}

InputError::InputError(Finding finding)
    : std::runtime_error(describe(finding)), finding_(std::move(finding)) {}

} // namespace coverdisc
