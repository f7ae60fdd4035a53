#include "risk/map/fault_log.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk {

FaultLog::FaultLog(const riscos::MapData& data, std::string file, Findings& findings)
    : data_(&data), file_(std::move(file)), findings_(&findings) {}

std::string FaultLog::title_of(Territory t) const {
    return fmt::format("territory {} ({})", t.number(), data_->territories[t.index].name);
}

void FaultLog::warn(std::string where, std::string message) {
    findings_->push_back({Finding::Level::warning, file_, std::move(where), std::move(message)});
}

void FaultLog::warn(Territory t, std::string message) {
    warn(title_of(t), std::move(message));
}

void FaultLog::refuse(std::string where, std::string message) {
    findings_->push_back({Finding::Level::error, file_, std::move(where), std::move(message)});
}

} // namespace coverdisc::risk
