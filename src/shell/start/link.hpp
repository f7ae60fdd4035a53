// Starting what a link to the page asks for. Its fields are in docs/browser.md.
#pragma once

#include "core/link.hpp"
#include "risk/link/game_link.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"
#include "shell/start/start_options.hpp"
#include "storage/computed.hpp"
#include "storage/save_folder.hpp"

#include <functional>
#include <memory>

namespace coverdisc {
class Program;
}

namespace coverdisc::shell {

struct FollowedLink {
    /// Null if `place` is only to be opened, as if it had been dropped.
    std::shared_ptr<Program> program;
    /// Nothing for MapMaker or the workshop.
    std::optional<Place> place;
    /// For a game, which belongs among the recent things.
    std::optional<Playable> playable;
    SaveFolder saves;
};

/// Takes a seat at a game of !Risk that a server holds. The result throws InputError.
void join_game(const risk::GameLink& link, const StartOptions& options, Requests& requests,
               const std::function<void(Computed<std::shared_ptr<Program>>&)>& then);

/// The field "open" is a path in `files`, or the link of a served game. The result throws
/// InputError if the link leads nowhere, or if a field cannot be read. `files` must outlive the
/// requests.
void follow_link(const LinkFields& link, const FileSystem& files, const Access& access,
                 StartOptions options, Requests& requests,
                 std::function<void(Computed<FollowedLink>&)> then);

} // namespace coverdisc::shell
