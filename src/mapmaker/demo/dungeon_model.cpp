#include "mapmaker/demo/dungeon_model.hpp"

#include <utility>

namespace coverdisc::mapmaker {
namespace {

/// Enough for nearly any dungeon at once, and few enough to fit in a frame.
constexpr std::int64_t attempts_per_frame = 200'000;

} // namespace

DungeonModel::DungeonModel(const Settings& settings)
    : settings_(settings), wanted_(settings.properties) {
    start_digging(false);
}

void DungeonModel::set_size(Size size) {
    const Range sides{min_grid_size, settings_.max_grid_size};
    settings_.size = {sides.clamp(size.width), sides.clamp(size.height)};
    settings_.properties = fitted(wanted_, settings_.size);
    start_digging(false);
}

void DungeonModel::set_level(int level) {
    settings_.level = level_range.clamp(level);
    start_digging(false);
}

void DungeonModel::set_seed(std::uint64_t seed) {
    settings_.seed = seed;
    start_digging(false);
}

void DungeonModel::set_property(const Property& property, int value) {
    wanted_ = settings_.properties = changed(settings_.properties, property, value, settings_.size);
    start_digging(false);
}

void DungeonModel::open(Dungeon dungeon) {
    digger_.reset();
    trouble_.clear();
    settings_ = dungeon.settings;
    wanted_ = settings_.properties;
    dungeon_ = std::move(dungeon);
}

void DungeonModel::watch() {
    start_digging(true);
}

int DungeonModel::percent_dug() const {
    return digger_ ? static_cast<int>(100 * digger_->attempts_made() / digger_->attempts_in_all())
                   : 100;
}

void DungeonModel::start_digging(bool is_watched) {
    is_watched_ = is_watched;
    trouble_.clear();
    digger_.emplace(settings_);
    dig(is_watched ? 0 : attempts_per_frame);
}

void DungeonModel::dig_on() {
    // The first rooms come one by one, and then it gathers pace, as more and more attempts fail.
    if (digger_) {
        dig(is_watched_ ? std::min(1 + digger_->attempts_made() / 50, attempts_per_frame)
                        : attempts_per_frame);
    }
}

void DungeonModel::finish() {
    is_watched_ = false;
    dig_on();
}

void DungeonModel::dig(std::int64_t attempts) {
    try {
        digger_->dig(attempts);
    } catch (const DigError& error) {
        trouble_ = error.what();
    }
    if (digger_->is_done() || !trouble_.empty()) {
        dungeon_ = std::move(*digger_).dungeon();
        digger_.reset();
    }
}

} // namespace coverdisc::mapmaker
