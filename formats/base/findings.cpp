#include "formats/base/findings.hpp"

#include "formats/base/limits.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc {

void note(Findings& findings, Finding finding) {
    if (findings.size() > limits::findings) {
        findings.back().level = std::max(findings.back().level, finding.level);
        return;
    }
    if (findings.size() == limits::findings) {
        finding.message = "there are more faults, but " + std::to_string(limits::findings) +
                          " is the limit of those that are listed";
    }
    findings.push_back(std::move(finding));
}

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
