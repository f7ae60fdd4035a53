#include "risk/map/slips.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk {

Slips::Slips(const riscos::MapData& data, std::string file, Findings& findings)
    : data_(&data), file_(std::move(file)), findings_(&findings) {}

std::string Slips::title_of(Territory t) const {
    return fmt::format("territory {} ({})", t.number(), data_->territories[t.index].name);
}

void Slips::warn(std::string where, std::string message) {
    findings_->push_back({Finding::Level::warning, file_, std::move(where), std::move(message)});
}

void Slips::warn(Territory t, std::string message) {
    warn(title_of(t), std::move(message));
}

void Slips::refuse(std::string where, std::string message) {
    findings_->push_back({Finding::Level::error, file_, std::move(where), std::move(message)});
}

} // namespace coverdisc::risk
