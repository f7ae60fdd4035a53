#include "mapmaker/demo/dungeon_model.hpp"

#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::mapmaker {
namespace {

/// Enough for nearly any dungeon at once, and few enough to fit in a frame.
constexpr std::int64_t attempts_per_frame = 200'000;
constexpr std::size_t most_cells_remembered = std::size_t{1} << 28;

/// Everything is reached from the first room, so there must be one.
void keep_a_first_room(Dungeon& dungeon) {
    for_each_point(dungeon.is_open(dungeon.first_room.centre()) ? Rect{} : dungeon.cells.bounds(),
                   [&](Point p) {
                       if (dungeon.is_open(p) && !dungeon.is_open(dungeon.first_room.centre())) {
                           dungeon.first_room = Rect::at(p, {1, 1});
                       }
                   });
}

} // namespace

DungeonModel::DungeonModel(const Settings& settings, std::optional<Dungeon> saved, bool is_stocked,
                           std::shared_ptr<const Tables> tables)
    : tables_(std::move(tables)), now_{settings, settings.properties, is_stocked} {
    if (saved) {
        open(std::move(*saved));
        done_.clear();
    } else {
        start_digging();
    }
}

void DungeonModel::remember(std::string_view kind) {
    end_stroke();
    if (std::exchange(last_change_, kind) != kind || kind.empty()) {
        done_.push_back(now_);
    }
    undone_.clear();
    std::size_t cells = 0;
    for (auto step = done_.rbegin(); step != done_.rend(); ++step) {
        if (cells > most_cells_remembered) {
            done_.erase(done_.begin(), step.base());
            break;
        }
        cells += step->kept ? step->kept->cells.cells().size() : 1;
    }
}

void DungeonModel::go_back(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    end_stroke();
    last_change_.clear();
    to.push_back(std::exchange(now_, from.back()));
    from.pop_back();
    if (now_.kept) {
        show(now_.kept);
    } else {
        start_digging();
    }
}

void DungeonModel::set_size(Size size) {
    remember(size.width != settings().size.width ? "width" : "height");
    const Range sides{min_grid_size, settings().max_grid_size};
    now_.settings.size = {sides.clamp(size.width), sides.clamp(size.height)};
    now_.settings.properties = fitted(now_.wanted, settings().size);
    start_digging();
}

void DungeonModel::set_level(int level) {
    remember("level");
    now_.settings.level = level_range.clamp(level);
    start_digging();
}

void DungeonModel::set_seed(std::uint64_t seed) {
    remember();
    now_.settings.seed = seed;
    start_digging();
}

void DungeonModel::set_property(const Property& property, int value) {
    remember(property.is_boolean() ? "" : property.name);
    now_.wanted = now_.settings.properties =
        changed(settings().properties, property, value, settings().size);
    start_digging();
}

void DungeonModel::set_dead_ends(int percent) {
    remember("dead ends");
    now_.settings.dead_ends = dead_ends_range.clamp(percent);
    start_digging();
}

void DungeonModel::use_preset(const Settings& preset) {
    remember();
    const std::uint64_t seed = settings().seed;
    now_.settings = preset;
    now_.settings.seed = seed;
    now_.wanted = preset.properties;
    start_digging();
}

void DungeonModel::set_stocked(bool is_stocked) {
    remember();
    now_.is_stocked = is_stocked;
    if (!now_.kept) {
        return start_digging();
    }
    Dungeon changed = *now_.kept;
    changed.stock.reset();
    if (is_stocked && trouble_.empty()) {
        changed.stock = make_stock(changed, *tables_);
    }
    now_.is_stocked = changed.stock.has_value();
    show(now_.kept = std::make_shared<Dungeon>(std::move(changed)));
}

void DungeonModel::open(Dungeon dungeon) {
    remember();
    now_ = {dungeon.settings, dungeon.settings.properties, dungeon.stock.has_value()};
    show(now_.kept = std::make_shared<Dungeon>(std::move(dungeon)));
}

void DungeonModel::paint(Point cell, Cell kind) {
    if (digger_ || !dungeon().cells.bounds().inset(1).contains(cell) ||
        dungeon().at(cell) == kind) {
        return;
    }
    if (!painted_) {
        remember();
        now_.kept = dungeon_ = painted_ = std::make_shared<Dungeon>(*dungeon_);
    }
    painted_->cells[cell] = kind;
}

void DungeonModel::end_stroke() {
    if (const std::shared_ptr<Dungeon> painted = std::exchange(painted_, nullptr)) {
        keep_a_first_room(*painted);
        if (!painted->is_open(painted->first_room.centre())) {
            painted->stock.reset();
            now_.is_stocked = false;
        }
        fit_stock_to_cells(*painted);
        unlock_impassable(*painted);
        show(painted);
    }
}

void DungeonModel::show(std::shared_ptr<const Dungeon> dungeon) {
    digger_.reset();
    dungeon_ = std::move(dungeon);
    rooms_ = dungeon_->stock ? find_rooms(*dungeon_) : std::vector<Room>{};
    trouble_.clear();
    if (!dungeon_->is_open(dungeon_->first_room.centre())) {
        trouble_ = "Nothing is dug";
    } else if (const auto cut_off = now_.kept ? find_unreachable(*dungeon_) : std::nullopt) {
        trouble_ = fmt::format("Cell {},{} is cut off: join it up", cut_off->x, cut_off->y);
    }
}

void DungeonModel::watch() {
    if (now_.kept) {
        remember();
    }
    start_digging(true);
}

int DungeonModel::percent_dug() const {
    return digger_ ? static_cast<int>(100 * digger_->attempts_made() / digger_->attempts_in_all())
                   : 100;
}

void DungeonModel::start_digging(bool is_watched) {
    is_watched_ = is_watched;
    trouble_.clear();
    rooms_.clear();
    now_.kept.reset();
    digger_.emplace(settings());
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
    } catch (const DigError&) {
        show(std::make_shared<Dungeon>(std::move(*digger_).dungeon()));
        trouble_ = "Too little is dug to hold the stairs";
        return;
    }
    if (digger_->is_done()) {
        Dungeon dug = std::move(*digger_).dungeon();
        if (now_.is_stocked) {
            dug.stock = make_stock(dug, *tables_);
        }
        show(std::make_shared<Dungeon>(std::move(dug)));
    }
}

} // namespace coverdisc::mapmaker
