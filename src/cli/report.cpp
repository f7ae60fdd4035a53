#include "cli/report.hpp"

#include "cli/common.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace coverdisc::cli {

std::string_view name_of(Finding::Level level) {
    return level == Finding::Level::error ? "error" : "warning";
}

nlohmann::ordered_json to_json(const Findings& findings) {
    auto list = nlohmann::ordered_json::array();
    for (const Finding& finding : findings) {
        list.push_back({{"level", name_of(finding.level)},
                        {"file", finding.file},
                        {"where", finding.where},
                        {"message", finding.message}});
    }
    return list;
}

long count_errors(const Findings& findings) {
    return std::ranges::count(findings, Finding::Level::error, &Finding::level);
}

Report::Report(Access access, bool is_aloud) : access_(std::move(access)) {
    access_.is_thorough = true;
    access_.report = [this, is_aloud](const Finding& finding) {
        const auto [heard, is_new] = heard_.try_emplace(describe(finding), findings_.size());
        if (is_new) {
            findings_.push_back(finding);
        }
        if (is_new && is_aloud) {
            tell_finding(finding);
        }
        Finding::Level& level = findings_[heard->second].level;
        level = std::max(level, finding.level);
    };
}

ExitStatus Report::status() const {
    return count_errors(findings_) == 0 ? ExitStatus::done : ExitStatus::bad_input;
}

} // namespace coverdisc::cli
