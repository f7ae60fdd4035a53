// Findings, as `check`, `list` and `extract` gather and give them.
#pragma once

#include "cli/command.hpp"
#include "formats/modern/json_output.hpp"
#include "formats/volumes/access.hpp"

#include <map>
#include <string>
#include <string_view>

namespace coverdisc::cli {

std::string_view name_of(Finding::Level level);
Json to_json(const Findings& findings);
long count_errors(const Findings& findings);

/// Hears what containers report, and keeps each thing once however often it is met.
class Report {
public:
    /// With `is_aloud`, errors are told as they come. Warnings wait until the end, since the same
    /// fault may be met again as an error.
    Report(Access access, bool is_aloud);
    Report(const Report&) = delete;
    Report& operator=(const Report&) = delete;
    ~Report();

    /// Thorough, and reporting here.
    const Access& access() const { return access_; }
    const Findings& findings() const { return findings_; }
    ExitStatus status() const;

private:
    void hear(const Finding& finding);

    Access access_;
    bool is_aloud_;
    Findings findings_;
    std::map<std::string, std::size_t> heard_; ///< Places in `findings_`.
};

} // namespace coverdisc::cli
