#include "shell/start/link.hpp"

#include "formats/base/typed.hpp"
#include "mapmaker/typed_settings.hpp"
#include "risk/link/joining.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"
#include "shell/start/documents.hpp"
#include "shell/start/resume.hpp"
#include "shell/start/workshop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coverdisc::shell {
namespace {

/// A larger container is browsed. Searching it for a game could fetch a whole CD-ROM.
constexpr std::uint64_t largest_searched = 16 * limits::mebibyte;

std::optional<std::string> field_of(const LinkFields& link, std::string_view name) {
    const auto found = std::ranges::find(link, name, &LinkFields::value_type::first);
    return found != link.end() ? std::optional{found->second} : std::nullopt;
}

[[noreturn]] void refuse_field(std::string_view name, const std::string& cause) {
    throw InputError("The link", std::string{name}, cause);
}

/// `parse` throws std::invalid_argument.
template <class T, class Parse>
void read_field(const LinkFields& link, std::string_view name, T& into, Parse parse) {
    try {
        if (const auto value = field_of(link, name)) {
            into = parse(*value);
        }
    } catch (const std::invalid_argument& fault) {
        refuse_field(name, fault.what());
    }
}

std::uint64_t parse_seed(const std::string& text) {
    if (const auto seed = typed::number<std::uint64_t>(text)) {
        return *seed;
    }
    throw std::invalid_argument(fmt::format("'{}' is not a whole number", text));
}

StartOptions with_fields(StartOptions options, const LinkFields& link) {
    read_field(link, "seed", options.seed, parse_seed);
    read_field(link, "players", options.seats, risk::parse_seats);
    read_field(link, "rules", options.rules, risk::parse_rules);
    read_field(link, "style", options.is_mapmaker_on_mac, [](const std::string& style) {
        if (style != "mac" && style != "acorn") {
            throw std::invalid_argument(fmt::format("'{}' is not mac or acorn", style));
        }
        return style == "mac";
    });
    if (std::ranges::any_of(options.seats, &risk::Seat::is_bot)) {
        refuse_field("players", "a link cannot start an exec: player");
    }
    return options;
}

std::shared_ptr<Program> start_linked_dungeon(const LinkFields& link, const StartOptions& options) {
    mapmaker::TypedSettings given{field_of(link, "size"), field_of(link, "level"),
                                  field_of(link, "max-grid-size"), field_of(link, "dead-ends")};
    for (std::size_t i = 0; i < given.properties.size(); ++i) {
        given.properties[i] = field_of(link, mapmaker::all_properties[i].flag);
    }
    auto [settings, errors] = read_settings(given, {});
    if (!errors.empty()) {
        refuse_field("", errors.front());
    }
    settings.seed = options.seed;
    return start_mapmaker({settings,
                           {},
                           field_of(link, "mark-first").has_value(),
                           field_of(link, "stock").has_value()},
                          options);
}

/// The game, if there is one, is loaded but not started.
struct LinkTarget {
    FollowedLink followed;
    StartOptions options;
    std::shared_ptr<const LoadedGame> game;
};

LinkTarget find_target(const LinkFields& link, const FileSystem& files, const Access& access,
                       const StartOptions& usual) {
    LinkTarget target{.options = with_fields(usual, link)};
    const std::string path = field_of(link, "open").value_or("");
    if (path == "mapmaker") {
        target.followed.program = start_linked_dungeon(link, target.options);
        return target;
    }
    if (path == "workshop") {
        // Always the same one, so that a reload comes back to it.
        const std::string folder = "Adventure";
        target.followed.program =
            files.is_vacant(folder)
                ? edit_new_adventure(files, folder, target.options)
                : edit_adventure(files, files.locate(files.absolute(folder), access).folder, "",
                                 target.options);
        return target;
    }
    const Place& place = target.followed.place.emplace(find_place(files, path, access));
    if (place.file && place.file->data.size > largest_searched) {
        return target;
    }
    if (const auto playable = as_playable(place.folder, Evidence::whole); playable && !place.file) {
        target.followed.playable = playable;
    } else if (place.file) {
        if (const Subject subject = identify(files, path, access); subject.playables.size() == 1) {
            target.followed.playable = subject.playables.front();
        }
    }
    if (target.followed.playable) {
        target.game = load_game(*target.followed.playable, target.options);
        target.followed.saves = target.game->save_folder();
    }
    return target;
}

} // namespace

void join_game(const risk::GameLink& link, const StartOptions& options, Requests& requests,
               const std::function<void(Computed<std::shared_ptr<Program>>&)>& then) {
    risk::join_game(link, {.autosave = options.autosave, .font = options.fonts.acorn}, requests,
                    then);
}

void follow_link(const LinkFields& link, const FileSystem& files, const Access& access,
                 StartOptions options, Requests& requests,
                 std::function<void(Computed<FollowedLink>&)> then) {
    if (const auto served = risk::GameLink::parse(field_of(link, "open").value_or(""))) {
        join_game(*served, options, requests, [&requests, then](auto& joined) {
            requests.compute([joined]() mutable { return FollowedLink{joined.take()}; }, then);
        });
        return;
    }
    const auto start = [&requests, then](const LinkTarget& target, std::optional<StoredFile> save) {
        requests.compute(
            [target, save = std::move(save)] {
                FollowedLink followed = target.followed;
                if (target.game) {
                    followed.program = target.game->start(target.options, save);
                }
                return followed;
            },
            then);
    };
    const bool continues = field_of(link, "continue").has_value();
    requests.compute(
        [link, &files, access, options = std::move(options)] {
            return find_target(link, files, access, options);
        },
        [&requests, start, continues, then = std::move(then)](Computed<LinkTarget>& found) {
            if (found.has_failed()) {
                Computed<FollowedLink> failure{found.fault()};
                then(failure);
            } else if (const LinkTarget target = found.take(); continues && target.game) {
                find_game_to_continue(*target.game, requests, [start, target](GameToContinue game) {
                    start(target, std::move(game.save));
                });
            } else {
                start(target, std::nullopt);
            }
        });
}

} // namespace coverdisc::shell
