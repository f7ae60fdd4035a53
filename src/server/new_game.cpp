#include "server/new_game.hpp"

#include "formats/base/unicode.hpp"
#include "formats/volumes/containers.hpp"
#include "shell/open/paths.hpp"
#include "shell/start/game.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace coverdisc::server {
namespace {

shell::Playable requested_map(const std::string& name, const std::string& archive) {
    std::vector<shell::Playable> found;
    if (!archive.empty()) {
        Entry file = Entry::file(name);
        file.data = Fork::of(Source{to_bytes(archive)});
        if (const auto container = open_container({"", "", {file}}, file, {})) {
            found = shell::find_playables(container->root, {});
        }
    } else if (const auto folder = shell::bundled(name)) {
        found.push_back(shell::as_playable(*folder, shell::Evidence::key_file).value());
    }
    if (found.size() != 1) {
        throw InputError(name, "",
                         "it must be a bundled map, or an archive that holds just one map");
    }
    return found.front();
}

/// A link is known by its player's name.
void require_different_names(const risk::Lineup& lineup) {
    std::set<std::string> names;
    for (risk::Player p = 0; p < lineup.size(); ++p) {
        if (!names.insert(text::folded(lineup.name_of(p))).second) {
            throw InputError("the players", "", "two are called " + lineup.name_of(p));
        }
    }
}

} // namespace

NewGame new_game(const shell::Playable& map, std::optional<risk::Placement> placement,
                 risk::Lineup lineup, risk::Rules rules) {
    const std::string& path = map.folder.path();
    if (map.kind != shell::Kind::risk_map) {
        throw InputError(path, "", "it is an adventure, and only !Risk is played by a link");
    }
    require_different_names(lineup);
    NewGame game{risk::load_map(map.folder, placement), risk::read_map_files(map.folder),
                 std::move(lineup), rules};
    const Findings& findings = game.map.findings;
    if (const auto error = std::ranges::find(findings, Finding::Level::error, &Finding::level);
        error != findings.end()) {
        throw InputError(error->file, error->where, error->message);
    }
    shell::require_room_for(game.lineup.seats, game.map.board, path);
    return game;
}

NewGame new_game(const Request& request, const Services& services) {
    const auto field = [&](const std::string& name, const std::string& usual) {
        const auto found = request.query.find(name);
        return found == request.query.end() ? usual : found->second;
    };
    risk::Lineup lineup = risk::parse_seats(field("players", ""));
    if (std::ranges::any_of(lineup.seats, &risk::Seat::is_bot)) {
        throw std::invalid_argument("an exec: player can be seated only from the command line");
    }
    const std::string draw = field("draw", "no");
    if (draw != "yes" && draw != "no") {
        throw std::invalid_argument("\"draw\" must be yes or no");
    }
    if (draw == "yes") {
        lineup = lineup.after_draw(Random{services.secure_random()});
    }
    return new_game(requested_map(field("map", "world"), request.body), std::nullopt,
                    std::move(lineup), risk::parse_rules(field("rules", "original")));
}

} // namespace coverdisc::server
