// How faults in the user's files are told: always by file, place and cause.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace coverdisc {

struct Finding {
    enum class Level {
        warning, ///< Wrong, but usable.
        error,   ///< Cannot be used.
    };

    Level level = Level::error;
    std::string file;
    std::string where; ///< Such as "byte 12" or "line 3"; empty for the file as a whole.
    std::string message;
};

using Findings = std::vector<Finding>;

/// Adds it, up to limits::findings. After that, one last finding says that there are more.
void note(Findings& findings, Finding finding);

/// "file, where: message".
std::string describe(const Finding& finding);

/// Thrown where reading cannot go on.
class InputError : public std::runtime_error {
public:
    InputError(std::string file, std::string where, std::string message);

    const Finding& finding() const { return finding_; }

private:
    explicit InputError(Finding finding);

    Finding finding_;
};

} // namespace coverdisc
