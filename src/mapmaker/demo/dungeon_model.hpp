#pragma once

#include "mapmaker/generator/digger.hpp"
#include "mapmaker/generator/rooms.hpp"
#include "mapmaker/stocking/tables.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <string>

namespace coverdisc::mapmaker {

/// The settings, and the dungeon that they give: dug afresh whenever one of them moves. Every
/// change can be undone.
class DungeonModel {
public:
    /// With `saved`, that is shown in place of what the settings would give.
    DungeonModel(const Settings& settings, std::optional<Dungeon> saved, bool is_stocked,
                 std::shared_ptr<const Tables> tables);

    const Settings& settings() const { return now_.settings; }
    /// As far as it has been dug.
    const Dungeon& dungeon() const { return digger_ ? digger_->dungeon() : *dungeon_; }
    /// None unless it is stocked.
    const std::vector<Room>& rooms() const { return rooms_; }
    bool is_stocked() const { return now_.is_stocked; }
    /// Why it cannot be saved or walked in, if it cannot.
    const std::string& trouble() const { return trouble_; }

    // Each of these takes the nearest value that is valid, and keeps the others consistent.
    void set_size(Size size);
    void set_level(int level);
    void set_seed(std::uint64_t seed);
    void set_property(const Property& property, int value);
    void set_dead_ends(int percent);
    /// All but the seed.
    void use_preset(const Settings& preset);
    /// It keeps any cells that have been painted.
    void set_stocked(bool is_stocked);
    void open(Dungeon dungeon);

    /// The edge stays solid. Cells are painted in strokes, each of which is undone as one.
    void paint(Point cell, Cell kind);
    void end_stroke();

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    void undo() { go_back(done_, undone_); }
    void redo() { go_back(undone_, done_); }

    /// Digs the same dungeon again, slowly enough to see.
    void watch();
    bool is_digging() const { return digger_.has_value(); }
    int percent_dug() const;
    /// Does one frame's digging.
    void dig_on();
    void finish();

private:
    /// All that undoing has to put back.
    struct Snapshot {
        Settings settings;
        /// What the properties were before the grid shrank, so that they grow back with it.
        Properties wanted;
        bool is_stocked = false;
        /// Only a dungeon that has been opened or painted, since digging gives any other again.
        std::shared_ptr<const Dungeon> kept;
    };

    /// Changes of one `kind` that follow each other, as a slider's do, are undone together.
    void remember(std::string_view kind = {});
    void go_back(std::deque<Snapshot>& from, std::deque<Snapshot>& to);
    void start_digging(bool is_watched = false);
    void dig(std::int64_t attempts);
    /// Brings the rooms and the trouble up to date with a dungeon that is no longer being dug.
    void show(std::shared_ptr<const Dungeon> dungeon);

    std::shared_ptr<const Tables> tables_;
    Snapshot now_;
    std::deque<Snapshot> done_;
    std::deque<Snapshot> undone_;
    std::string last_change_;

    std::shared_ptr<const Dungeon> dungeon_;
    /// The same as `dungeon_`, during a stroke.
    std::shared_ptr<Dungeon> painted_;
    std::vector<Room> rooms_;
    std::optional<Digger> digger_;
    bool is_watched_ = false;
    std::string trouble_;
};

} // namespace coverdisc::mapmaker
