// The demo's buttons and menus, and what they do.

#include "formats/base/findings.hpp"
#include "formats/volumes/place.hpp"
#include "mapmaker/demo/demo.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/presets.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/write_properties.hpp"

#include <utility>

namespace coverdisc::mapmaker {

std::vector<ui::Button> Demo::buttons() {
    std::vector<ui::Button> row;
    if (explorer_) {
        const auto take_stairs = [this] {
            explorer_->take_stairs();
            follow_walker();
        };
        row = {{{}, "Stop", [this] { toggle_walking(); }},
               {{}, "Stairs", ui::only_if(explorer_->is_on_stairs(), take_stairs)},
               {{}, "Reveal", [this] { hides_unseen_ = !hides_unseen_; }, {}, !hides_unseen_}};
    } else if (brush_) {
        row = {{{}, "Done", [this] { toggle_painting(); }},
               {{}, "Undo", ui::only_if(model_.can_undo(), [this] { model_.undo(); })}};
    } else {
        const bool is_stocked = model_.is_stocked();
        row = {
            {{}, "New", [this] { new_map(); }},
            {{}, "Stock", [this, is_stocked] { model_.set_stocked(!is_stocked); }, {}, is_stocked},
            {{}, "Walk", when_dug([this] { toggle_walking(); })}};
    }
    row.push_back({{}, "-", zooming(-1), Key::typing('-')});
    row.push_back({{}, "+", zooming(1), Key::typing('+')});
    row.push_back(
        {{}, "Fit", ui::only_if(!viewport_.fits(), [this] { viewport_.fit(); }), Key::typing('0')});
    return row;
}

Demo::Menus Demo::menus() {
    const auto key = Key::with_ctrl;
    const auto unless_walking = [this](const ui::Action& action) {
        return ui::only_if(!explorer_, action);
    };
    Menus all{
        .file = {{"New Map", unless_walking([this] { new_map(); }), key('n')},
                 {"Open…", [this] { ask_which_to_open(); }, key('o')},
                 {"Save…", when_dug([this] { save(); }), key('s')},
                 {.label = "Write Properties…",
                  .action = [this] { write_properties(); },
                  .shortcut = key('w'),
                  .ends_group = true},
                 {"Quit", asking(effect::Quit{}), key('q')}},
        .edit = {{"Undo", ui::only_if(!explorer_ && model_.can_undo(), [this] { model_.undo(); }),
                  key('z')},
                 {"Redo", ui::only_if(!explorer_ && model_.can_redo(), [this] { model_.redo(); }),
                  key('y')},
                 {"Paint Cells",
                  ui::only_if(!explorer_ && !model_.is_digging(), [this] { toggle_painting(); }),
                  key('b'), is_painting()}},
        .map = {{"Set Seed…", unless_walking(type_into(seed_control(model_))), key('t')},
                {"Watch It Dug", unless_walking([this] { toggle_watching(); }), key('d'),
                 model_.is_digging()},
                {"Stock It", unless_walking([this] { model_.set_stocked(!model_.is_stocked()); }),
                 key('i'), model_.is_stocked()},
                {"Mark First Room", [this] { marks_first_room_ = !marks_first_room_; }, key('f'),
                 marks_first_room_},
                {"Walk Around", when_dug([this] { toggle_walking(); }), key('k'),
                 explorer_.has_value()},
                {"See Whole Rooms",
                 ui::only_if(explorer_.has_value(), [this] { explorer_->toggle_sight(); }),
                 key('r'), explorer_ && explorer_->walk().sight() == Sight::room}},
        .view = {{"Properties", unless_walking([this] { toggle_controls(); }), key('p'),
                  shows_controls()},
                 {"Full Screen", asking(effect::ToggleFullScreen{}), Key{KeyCode::f11}},
                 {"Screenshot", asking(effect::TakeScreenshot{}), Key{KeyCode::f12}}},
    };
    const ui::MenuItems exports = export_items();
    all.file.insert(all.file.end() - 1, exports.begin(), exports.end());
    for (const Preset& preset : presets()) {
        Settings same_seed = preset.settings;
        same_seed.seed = model_.settings().seed;
        std::string label{preset.name};
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
        all.presets.push_back(
            {label, unless_walking([this, &preset] { model_.use_preset(preset.settings); }),
             key(U'1' + static_cast<char32_t>(all.presets.size())),
             same_seed == model_.settings()});
    }
    return all;
}

ui::Action Demo::asking(Effect effect) {
    return [this, effect = std::move(effect)] { effects_.push_back(effect); };
}

ui::Action Demo::when_dug(const ui::Action& action) {
    if (!model_.trouble().empty() && !explorer_) {
        return [this] { alert(model_.trouble() + '.'); };
    }
    return ui::only_if(!model_.is_digging(), action);
}

ui::Action Demo::zooming(int step) {
    if (step > 0 ? viewport_.is_closest() : viewport_.fits()) {
        return {};
    }
    return [this, step] { viewport_.zoom_by(step, viewport_.area().centre()); };
}

ui::Action Demo::type_into(const SettingControl& control) {
    return [this, control] {
        ask(control.label + ", " + control.range, "Set",
            [this, enter = control.enter](const std::string& typed) {
                if (!enter(typed)) {
                    alert("“" + typed + "” is not a whole number that will fit.");
                }
            });
    };
}

/// The next seed follows from this one, so that a recording plays back the same.
void Demo::new_map() {
    name_.clear();
    model_.set_seed(Random{model_.settings().seed}.next() % 1'000'000'000);
}

void Demo::toggle_watching() {
    if (model_.is_digging()) {
        model_.finish();
    } else {
        model_.watch();
    }
}

void Demo::toggle_walking() {
    if (explorer_) {
        explorer_.reset();
        viewport_.fit();
        return;
    }
    brush_.reset();
    explorer_.emplace(model_.dungeon(), export_options_.tables);
    // Walking takes the properties' room, so the middle of the view moves.
    lay_out();
    viewport_.close_up_on(explorer_->walk().position());
}

void Demo::toggle_painting() {
    model_.end_stroke();
    last_painted_.reset();
    brush_ = brush_ ? std::nullopt : std::optional{Cell::floor};
}

void Demo::ask_which_to_open() {
    slots_.list([this](const Saves& saves) {
        if (saves.error) {
            alert(*saves.error);
            return;
        }
        ask_which(saves.files, [this](const StoredFile& chosen) {
            slots_.read(chosen.name, [this](const StoredFile& file) { open(file); });
        });
    });
}

void Demo::open(const event::Dropped& drop) {
    if (!drop.place) {
        alert(describe(drop.fault));
        return;
    }
    try {
        open(StoredFile{drop.name, to_string(drop.place->read())});
    } catch (const InputError& error) {
        alert(error.what());
    }
}

void Demo::report(const SaveSlots::Outcome& outcome) {
    if (outcome.kind == SaveSlots::Outcome::Kind::failed) {
        alert("The map is not saved. " + outcome.cause);
    } else {
        notice_ = outcome.message();
        name_ = outcome.name;
    }
}

void Demo::open(const StoredFile& file) {
    requests_.compute(
        [file] { return read_dungeon(file.contents, file.name); },
        [this, unreadable = file.error, name = name_for_map(file.name)](Computed<Dungeon>& saved) {
            try {
                model_.open(saved.take());
                name_ = name;
                explorer_.reset();
                viewport_.fit();
            } catch (const InputError& error) {
                alert(unreadable.value_or(error.what()));
            }
        });
}

void Demo::ask_name_to_save(const std::shared_ptr<const std::vector<StoredFile>>& /*existing*/,
                            std::function<void(std::string)> then) {
    ask("Save this map as", "Save", std::move(then));
}

Dungeon Demo::whole_level() const {
    return make_level(model_.dungeon(), explorer_ ? explorer_->walk().depth() : 0,
                      *export_options_.tables);
}

void Demo::save() {
    const auto existing = std::make_shared<std::vector<StoredFile>>();
    slots_.list([existing](const Saves& saves) { *existing = saves.files; });
    ask_name_to_save(existing, [this](const std::string& name) {
        requests_.compute(
            [copy = whole_level()] { return to_string(to_json(copy)); },
            [this, name](Computed<std::string>& json) { slots_.save_apart(json.take(), name); });
    });
}

void Demo::write_properties() {
    const Settings& settings = dungeon().settings;
    show_listings({{"RealBasic", as_realbasic(settings)},
                   {"C++", as_cpp(settings)},
                   {"Command line", as_command_line(settings, model_.is_stocked())}},
                  [this](const std::string& text) {
                      effects_.emplace_back(effect::Copy{text});
                      notice_ = "Copied to the clipboard";
                  });
}

} // namespace coverdisc::mapmaker
