#include "shell/launcher/guests.hpp"

#include "advent/program.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/json_output.hpp"
#include "mac/desktop.hpp"
#include "mac/windows.hpp"
#include "mapmaker/demo/program.hpp"
#include "mapmaker/json.hpp"
#include "risk/game/save.hpp"
#include "risk/program.hpp"
#include "shell/viewer/program.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

/// An alert has room for only the first few.
void require_playable(const Playable& playable, const Findings& findings, int most_told) {
    std::string message;
    int errors = 0;
    for (const Finding& finding : findings) {
        if (finding.level == Finding::Level::error && ++errors <= most_told) {
            message += "\n\n" + in_brief(finding);
        }
    }
    if (errors > most_told) {
        message += fmt::format("\n\n“coverdisc check” lists all {} errors.", errors);
    }
    if (errors > 0) {
        throw InputError(playable.folder.path(), "", "it cannot be played." + message);
    }
}

Guest start_risk(const Playable& playable, const std::optional<StoredFile>& save,
                 const GuestOptions& options) {
    risk::Map map = risk::load_map(playable.folder);
    require_playable(playable, map.findings, 1);
    risk::Options game{
        .seed = options.seed, .autosave = options.autosave, .font = options.fonts.acorn};
    if (save) {
        game.resume = [&](const risk::Map& kept) {
            return Opened<risk::Match>{*save, risk::read_save(kept.board, *save)};
        };
    }
    Guest guest{.shelf = risk::shelf_for(map)};
    guest.program = risk::make_program(std::move(map), std::move(game));
    return guest;
}

Guest start_adventure(const Playable& playable, const std::optional<StoredFile>& save,
                      const GuestOptions& options) {
    using namespace advent;
    Guest guest{std::make_unique<const Adventure>(load_adventure(playable.folder))};
    const Adventure& adventure = *guest.adventure;
    require_playable(playable, adventure.findings, 2);
    SessionOptions session{.seed = options.seed,
                           .autosave = options.autosave ? Autosave::every_turn : Autosave::never};
    if (save) {
        session.resume = {*save, Quest::restore(adventure, *save)};
    }
    guest.shelf = shelf_for(adventure);
    guest.program = make_program(adventure, std::move(session), options.fonts.mac);
    return guest;
}

class MacAlert final : public Program {
public:
    MacAlert(std::string message, mac::Fonts fonts)
        : message_(std::move(message)), fonts_(std::move(fonts)), desktop_(fonts_) {
        desktop_.open<mac::Alert>("stop", message_);
    }

    Effects step(const Event& event) override {
        desktop_.handle(event);
        return desktop_.has_dialogue() ? Effects{} : Effects{effect::Quit{}};
    }

    Image picture() const override {
        return desktop_.picture([](mac::Screen&) {});
    }

    Size screen_size() const override { return mac::screen_size; }
    PointerShape pointer() const override { return mac::arrow_pointer(); }
    std::string title() const override { return "AdVent"; }
    std::string state() const override { return JsonObject{{"alert", message_}}.text(); }

private:
    std::string message_;
    mac::Fonts fonts_;
    mac::Desktop desktop_;
};

} // namespace

Guest start_game(const Playable& playable, const std::optional<StoredFile>& save,
                 const GuestOptions& options) {
    return (playable.kind == Kind::risk_map ? start_risk : start_adventure)(playable, save,
                                                                            options);
}

Guest start_mapmaker(const std::optional<Document>& saved, const GuestOptions& options) {
    mapmaker::DemoOptions demo{{.seed = options.seed}};
    if (saved) {
        demo.saved = mapmaker::read_dungeon(text::view_of(saved->bytes), saved->path);
        demo.settings = demo.saved->settings;
    }
    return {.program = options.is_mapmaker_on_mac
                           ? make_mac_demo(std::move(demo), options.fonts.mac)
                           : make_acorn_demo(std::move(demo), options.fonts.acorn),
            .is_mapmaker = true};
}

Guest start_viewer(const Document& document, const GuestOptions& options) {
    auto exhibit = make_exhibit(document);
    if (!exhibit) {
        const bool is_known = document.kind != Document::Kind::unknown;
        throw InputError(document.path, "",
                         fmt::format("it is {}{}", document.description(),
                                     is_known ? ", which cannot be shown" : ""));
    }
    return {.program = make_viewer(std::move(*exhibit), options.fonts)};
}

bool is_saved_from(const Playable& playable, const StoredFile& save) {
    return playable.kind == Kind::risk_map
               ? risk::is_save_for(risk::load_map(playable.folder).board, save)
               : advent::Quest::is_of_this_edition(advent::load_adventure(playable.folder), save);
}

Guest start_mac_alert(const std::string& message, const GuestOptions& options) {
    return {.program = std::make_unique<MacAlert>(message, options.fonts.mac)};
}

std::string in_brief(const Finding& finding) {
    Finding brief = finding;
    const auto names = text::words(finding.file, "/");
    brief.file = names.empty() ? finding.file : std::string{names.back()};
    const std::string whole = describe(brief);
    std::vector<std::string> lines;
    for (const std::string_view line : text::split(whole, '\n')) {
        lines.push_back(text::printable(line));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace coverdisc::shell::launcher
