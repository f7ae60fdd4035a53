// The parsers of maps, adventures, dungeons and saves. What they accept is then put to use.

#include "advent/telling/session.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/foreign_map.hpp"
#include "formats/volumes/format.hpp"
#include "fuzz/targets.hpp"
#include "host/posix/file_system.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "risk/game/save.hpp"
#include "risk/making/from_foreign.hpp"
#include "risk/players/bot_protocol.hpp"
#include "risk/preferences.hpp"
#include "shell/convert/map_bundle.hpp"
#include "shell/launcher/settings.hpp"
#include "support/maps.hpp"

#include <algorithm>

namespace coverdisc::fuzz {
namespace {

const std::vector<std::string_view> map_files{"MapData", "Sprites"};
const std::vector<std::string_view> adventure_files{"AdVent.DAT", "AdVent.TXT", "AdVent.MON",
                                                    "AdVent.TRS", "AdVent.OBJ", "AdVent.EXT"};
const std::vector<std::string_view> bundle_files{"risk-map-1.json", "risk-map-1.png"};

const risk::Board& world() {
    static const risk::Map map = test::sample_map("world");
    return map.board;
}

void adventure(ByteView input) {
    const advent::Adventure read = advent::load_adventure(as_folder(input, adventure_files));
    if (std::ranges::count(read.findings, Finding::Level::error, &Finding::level) > 0) {
        refuse("it cannot be played");
    }
    advent::Session session{read, {.autosave = advent::Autosave::never}};
    session.step(event::Started{});
    for (const char* line : {"fight", "take", "n", "e", "flee", "u", "map", "undo", "score",
                             "x wall", "brief. d. go to room. i"}) {
        session.step(event::LineEntered{line});
    }
}

void advent_save(ByteView bytes) {
    static const auto primer = advent::load_adventure(host::find_playable("primer").folder);
    const StoredFile file{"it", to_string(bytes)};
    advent::Quest::progress_of(file);
    advent::Quest::restore(primer, file).save();
}

void foreign_map(ByteView bytes) {
    if (!is_foreign_map(bytes)) {
        refuse("it has no section of a map's");
    }
    const ForeignMap map = read_foreign_map(bytes, "it");
    // A stripe for each of the first few territories, in the greys that Domination uses.
    Image stripes{{48, 24}};
    for_each_point(stripes.bounds(), [&](Point p) {
        const auto grey = static_cast<std::uint8_t>(1 + p.x / 12);
        stripes[p] = {grey, grey, grey, 255};
    });
    risk::making::Notes notes;
    if (map.territories.size() <= 6) {
        risk::making::draft_from_foreign(map, stripes, "it",
                                         {.size = Size{64, 40}, .may_pass_limits = true}, notes);
    }
}

void bundle(ByteView input) {
    const Volume folder = as_folder(input, bundle_files);
    shell::unbundle_map(folder.read(folder.entries().front()), "it", folder);
}

/// An answer is tried where there are units to place, and again where there are moves to make.
void bot_answer(ByteView bytes) {
    risk::PerTerritory<risk::Player> owners{world().size()};
    owners[risk::Territory::numbered(2)] = 1;
    risk::Game game{world(), 2, owners};
    try {
        read_answer(game, {"exec:bot"}, text::view_of(bytes));
    } catch (const InputError&) {
        while (game.units_to_place() > 0) {
            const auto own = risk::Territory::numbered(game.player() + 1);
            game.apply({risk::Deploy{own, game.units_to_place()}});
        }
        read_answer(game, {"exec:bot"}, text::view_of(bytes));
    }
}

template <class Settings>
void settings(ByteView bytes) {
    const StoredFile file{"it", to_string(bytes)};
    const Settings read = Settings::read(file);
    require(Settings::read({"it", read.write(file)}) == read, "settings came back changed");
}

void risk_save(ByteView bytes) {
    const StoredFile file{"it", to_string(bytes)};
    risk::progress_of(file);
    write_save(read_save(world(), file));
}

} // namespace

Targets game_targets() {
    return {
        {"map", [](ByteView input) { risk::load_map(as_folder(input, map_files)); }, map_files},
        {"map-bundle", bundle, bundle_files},
        {"foreign-map", foreign_map},
        {"adventure", adventure, adventure_files},
        {"dungeon", [](ByteView bytes) { mapmaker::read_dungeon(text::view_of(bytes), "it"); }},
        {"dungeon-tables",
         [](ByteView bytes) {
             make_stock(mapmaker::make_dungeon({.size = {20, 20}}), {bytes, "it"});
         }},
        {"risk-save", risk_save},
        {"advent-save", advent_save},
        {"settings", settings<risk::Preferences>},
        {"launcher-settings", settings<shell::launcher::Settings>},
        {"bot-answer", bot_answer},
    };
}

} // namespace coverdisc::fuzz
