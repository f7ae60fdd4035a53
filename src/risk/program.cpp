#include "risk/program.hpp"

#include "acorn/desktop.hpp"
#include "acorn/file_dialogues.hpp"
#include "core/overloaded.hpp"
#include "core/save_slots.hpp"
#include "risk/save.hpp"
#include "risk/screens/cards_dialogue.hpp"
#include "risk/screens/help_dialogue.hpp"
#include "risk/screens/liveries.hpp"
#include "risk/screens/new_game_dialogue.hpp"
#include "risk/screens/state_json.hpp"
#include "risk/screens/table.hpp"
#include "risk/screens/victory_dialogue.hpp"

#include <fmt/core.h>

#include <tuple>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr const char* application = "!Risk";

constexpr Point above_menu_button{acorn::screen_size.width, 82};

std::string summarise(const Board& board, const StoredFile& file) {
    try {
        const Game game = read_save(board, file).game();
        if (const auto winner = game.winner()) {
            return fmt::format("{} won in round {}.", liveries[*winner].name, game.round());
        }
        return fmt::format("{} players, {}, {} to play.", game.players(),
                           game.round() == 0 ? "setting up" : fmt::format("round {}", game.round()),
                           liveries[game.player()].name);
    } catch (const InputError&) {
        return "This one cannot be played. Open it to see why.";
    }
}

/// Everything around a game: choosing one, the menu, the dialogue boxes and saving.
class RiskProgram final : public Program {
public:
    RiskProgram(Map map, Options options)
        : map_(std::move(map)), options_(std::move(options)), slots_(shelf_for(map_)) {}

    Effects step(const Event& event) override {
        std::visit(Overloaded{
                       [&](const event::Started&) { begin(); },
                       [&](const event::Closing&) { autosave(); },
                       [&](const event::Stored& answer) { report(answer); },
                       [&](const event::Fetched& answer) { when_fetched_(answer.files); },

                       [&](const auto&) { handle(event); },
                   },
                   event);
        if (table_) {
            follow_game(std::holds_alternative<event::Woken>(event));
        } else if (!desktop_.is_busy()) {
            ask_who_plays();
        }
        return std::exchange(effects_, {});
    }

    Image picture() const override {
        acorn::Screen screen{options_.font};
        acorn::Painter painter{screen};
        if (table_) {
            table_->draw(painter);
        } else {
            MapView{map_, panel::above}.draw(painter);
        }
        desktop_.draw(painter);
        return screen.picture();
    }

    Size screen_size() const override { return acorn::screen_size; }
    PointerShape pointer() const override { return acorn::arrow_pointer(); }
    std::string title() const override { return std::string{application} + ": " + map_.name; }

    std::string state() const override {
        return table_ ? state_json(&table_->match(), table_->view().origin(), table_->scene().marks)
                      : state_json(nullptr, MapView{map_, panel::above}.origin());
    }

private:
    /// Changes whenever a turn ends.
    using Turn = std::tuple<int, Player, bool>;

    void begin() {
        if (options_.resume) {
            open(*options_.resume);
        } else if (!options_.seats.empty()) {
            start(options_.seats);
        }
    }

    void handle(const Event& event) {

        if (desktop_.is_busy()) {
            const auto action = ui::match_shortcut(window_items(), event);
            action ? (*action)() : desktop_.handle(event);
        } else if (const auto action = ui::match_shortcut(menu_items(), event)) {
            (*action)();
        } else if (const auto corner = acorn::menu_request(event, above_menu_button)) {
            open_menu(*corner);
        } else {
            table_->handle(event);
        }
    }

    /// Saves after a turn, announces a winner, and keeps the computer players going.
    void follow_game(bool was_woken) {
        table_->refresh();
        const Game& game = table_->match().game();
        if (std::exchange(turn_, current_turn()) != current_turn()) {
            autosave();
        }
        if (const auto winner = game.winner();
            winner && !std::exchange(has_announced_winner_, true)) {
            desktop_.open<VictoryDialogue>(game, *winner, [this] { ask_who_plays(); });
        }
        // Only a change of delay restarts the wait, or a moving mouse would hold up the game.
        const auto delay = desktop_.is_busy() ? std::nullopt : table_->frames_to_next_beat();
        if ((std::exchange(delay_, delay) != delay || was_woken) && delay) {
            effects_.emplace_back(effect::WakeAfter{*delay});
        }
    }

    Turn current_turn() const {
        const Game& game = table_->match().game();
        return {game.round(), game.player(), game.phase() == Phase::over};
    }

    void sit_down(Match match, const std::string& file_name) {
        options_.seats = match.record().seats;
        desktop_.close_all();
        slots_.begin_another_game(file_name);
        table_ = std::make_unique<Table>(
            map_, std::move(match), pace_,
            Table::Requests{.menu = [this] { open_menu(above_menu_button); },
                            .cards = [this] { show_cards(); },
                            .new_game = [this] { ask_who_plays(); }});
        turn_ = current_turn();
        has_announced_winner_ = false;
    }

    void start(const Seats& seats) { sit_down({map_.board, seats, options_.seed++}, ""); }

    void open(const StoredFile& file) {
        try {
            sit_down(read_save(map_.board, file), file.name);
        } catch (const InputError& error) {
            desktop_.open<acorn::MessageBox>(application, error.what());
        }
    }

    void autosave() {
        if (table_ && options_.autosave) {
            effects_.emplace_back(slots_.autosave(write_save(table_->match())));
        }
    }

    void save(const std::string& name) {
        effects_.emplace_back(slots_.save(write_save(table_->match()), name));
    }

    void report(const event::Stored& answer) {
        if (const auto news = slots_.note(answer); news && news->is_failure) {
            desktop_.open<acorn::MessageBox>(application, news->message);
        } else if (news) {
            table_->notify(news->message);
        }
    }

    void fetch_saves(std::function<void(const std::vector<StoredFile>&)> then) {
        when_fetched_ = std::move(then);
        effects_.emplace_back(effect::Fetch{slots_.shelf()});
    }

    // The game in hand is saved on the way into these two, since either may replace it.
    void ask_who_plays() {
        autosave();
        const Seats usual{seats::human, seats::easy, seats::normal, seats::normal};
        desktop_.open<NewGameDialogue>(
            options_.seats.empty() ? usual : options_.seats, map_.board.size(),
            NewGameDialogue::Requests{.start = [this](const Seats& seats) { start(seats); },
                                      .saved_games = [this] { ask_which_to_open(); },
                                      .help = [this] { desktop_.open<HelpDialogue>(); }});
    }

    void ask_which_to_open() {
        autosave();
        fetch_saves([this](const auto& files) {
            desktop_.open<acorn::OpenDialogue>(
                "Saved games", files, [this](const StoredFile& file) { open(file); },
                [this](const StoredFile& file) { return summarise(map_.board, file); });
        });
    }

    void ask_what_to_save_as() {
        fetch_saves([this](const auto& files) {
            desktop_.open<acorn::NameDialogue>(
                "Save as", "Save", [this](const std::string& name) { save(name); }, files);
        });
    }

    void show_cards() {
        const Game& game = table_->match().game();
        desktop_.open<CardsDialogue>(game, game.player(),
                                     [this](const CardSet& set) { table_->human().trade(set); });
    }

    void open_menu(Point corner) { desktop_.open_menu(application, menu_items(), corner); }

    /// The items whose keys work even while a dialogue box is open.
    ui::MenuItems window_items() {
        const auto asking = [this](const Effect& effect) {
            return [this, effect] { effects_.push_back(effect); };
        };
        return {{"Full screen", asking(effect::ToggleFullScreen{}), Key{KeyCode::f11}},
                {"Screenshot", asking(effect::TakeScreenshot{}), Key{KeyCode::f12}},
                {"Quit", asking(effect::Quit{}), Key::with_ctrl('q')}};
    }

    ui::MenuItems menu_items() {
        const bool is_human = table_->match().awaits_human();
        ui::MenuItems items{
            {"Help", [this] { desktop_.open<HelpDialogue>(); }, Key{KeyCode::f1}},
            {"Cards", is_human ? [this] { show_cards(); } : ui::Action{}, Key::typing('c')},
            {.label = "Undo",
             .action = is_human ? table_->human().undo_action() : ui::Action{},
             .shortcut = Key::with_ctrl('z'),
             .ends_group = true},
            {"New game…", [this] { ask_who_plays(); }, Key::with_ctrl('n')},
            {"Saved games…", [this] { ask_which_to_open(); }, Key::with_ctrl('o')},
            {"Save", [this] { save(""); }, Key::with_ctrl('s')},
            {.label = "Save as…",
             .action = [this] { ask_what_to_save_as(); },
             .shortcut = Key{KeyCode::f3},
             .ends_group = true},
            {"Panel", [this] { table_->toggle_panel(); }, Key{KeyCode::f2}, table_->shows_panel()}};
        for (ui::MenuItem& item : window_items()) {
            items.push_back(std::move(item));
        }
        return items;
    }

    Map map_;
    Options options_;
    Pace pace_ = Pace::normal;
    std::unique_ptr<Table> table_; ///< Without one, a dialogue box is always open.
    acorn::Desktop desktop_;
    SaveSlots slots_;
    std::function<void(const std::vector<StoredFile>&)> when_fetched_;

    Turn turn_;
    bool has_announced_winner_ = false;
    std::optional<int> delay_;
    Effects effects_;
};

} // namespace

Shelf shelf_for(const Map& map) {
    return {"risk", map.name};
}

std::unique_ptr<Program> make_program(Map map, Options options) {
    return std::make_unique<RiskProgram>(std::move(map), std::move(options));
}

} // namespace coverdisc::risk
