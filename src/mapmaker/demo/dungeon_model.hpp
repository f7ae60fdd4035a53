#pragma once

#include "mapmaker/generator/digger.hpp"
#include "mapmaker/walk.hpp"

#include <optional>
#include <string>

namespace coverdisc::mapmaker {

/// The settings, and the dungeon that they give: dug afresh whenever one of them moves.
class DungeonModel {
public:
    explicit DungeonModel(const Settings& settings);

    const Settings& settings() const { return settings_; }
    /// As far as it has been dug.
    const Dungeon& dungeon() const { return digger_ ? digger_->dungeon() : dungeon_; }
    /// Why the dungeon has no stairs, if it has none.
    const std::string& trouble() const { return trouble_; }

    // Each of these takes the nearest value that is valid, and keeps the others consistent.
    void set_size(Size size);
    void set_level(int level);
    void set_seed(std::uint64_t seed);
    void set_property(const Property& property, int value);
    void open(Dungeon dungeon);

    /// Digs the same dungeon again, slowly enough to see.
    void watch();
    bool is_digging() const { return digger_.has_value(); }
    int percent_dug() const;
    /// Does one frame's digging.
    void dig_on();
    void finish();

private:
    void start_digging(bool is_watched);
    void dig(std::int64_t attempts);

    Settings settings_;
    /// What the properties were before the grid shrank, so that they grow back with it.
    Properties wanted_;
    Dungeon dungeon_;
    std::optional<Digger> digger_;
    bool is_watched_ = false;
    std::string trouble_;
};

} // namespace coverdisc::mapmaker
