#pragma once

#include "formats/base/findings.hpp"
#include "formats/riscos/map_data.hpp"
#include "risk/rules/territory.hpp"

#include <string>

namespace coverdisc::risk {

/// Notes what is wrong with a MapData. !Risk itself checked nothing, so hand-made maps have faults,
/// and nearly all can be played in spite of them.
class FaultLog {
public:
    FaultLog(const riscos::MapData& data, std::string file, Findings& findings);

    /// "territory 3 (Greenland)"
    std::string title_of(Territory t) const;

    void warn(std::string where, std::string message);
    void warn(Territory t, std::string message);
    void refuse(std::string where, std::string message);

private:
    const riscos::MapData* data_;
    std::string file_;
    Findings* findings_;
};

} // namespace coverdisc::risk
