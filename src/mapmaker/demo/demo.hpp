#pragma once

#include "formats/modern/json_output.hpp"
#include "mapmaker/demo/dungeon_view.hpp"
#include "mapmaker/demo/explorer.hpp"
#include "mapmaker/demo/listing_pager.hpp"
#include "mapmaker/demo/program.hpp"
#include "mapmaker/demo/setting_controls.hpp"
#include "storage/save_slots.hpp"
#include "ui/clock.hpp"
#include "ui/drag_scroller.hpp"
#include "ui/export_form.hpp"
#include "ui/menu.hpp"

namespace coverdisc::mapmaker {

/// MapMaker's demo, less its looks. A machine adds where things go, how they are drawn, and its
/// own menus and dialogue boxes.
class Demo : public Program {
public:
    Effects step(const Event& event) final;
    std::string title() const final { return "MapMaker"; }
    std::string state() const final;
    LinkFields link() const final;

protected:
    Demo(DemoOptions options, Style style);

    struct Menus {
        ui::MenuItems file;
        ui::MenuItems edit;
        ui::MenuItems map;
        ui::MenuItems presets;
        ui::MenuItems view;
    };
    struct LegendEntry {
        std::string name;
        Inking sample;
        int place = 0; ///< In rows of four, which it may leave gaps in.
        /// While cells are being painted, the legend is the palette.
        bool is_chosen = false;
    };

    // What a machine provides.

    /// Lays out the viewport, and returns the controls.
    virtual ui::Widgets lay_out() = 0;
    /// Gives its menus and dialogues the first chance at an event. False if they did not want it.
    virtual bool desktop_takes(const Event& event) = 0;
    virtual void alert(const std::string& message) = 0;
    virtual void ask(const std::string& question, const std::string& verb,
                     std::function<void(std::string)> then) = 0;
    virtual void ask_to_replace(const std::string& question, const ui::Action& replace) = 0;
    virtual void show_export_box(ui::ExportForm& form) = 0;
    virtual void ask_which(const std::vector<StoredFile>& files,
                           std::function<void(StoredFile)> then) = 0;
    /// `existing` is filled in when storage answers.
    virtual void ask_name_to_save(const std::shared_ptr<const std::vector<StoredFile>>& existing,
                                  std::function<void(std::string)> then);
    virtual void show_listings(std::vector<Listing> listings,
                               std::function<void(std::string)> copy) = 0;
    /// Whether the arrow keys are for the properties, and not for scrolling the map.
    virtual bool controls_have_keys() const { return shows_controls(); }
    /// Whether a click there would reach the map, as far as anything that overlaps it goes.
    virtual bool is_map_uncovered(Point /*at*/) const { return true; }
    /// What it adds to a script's `state`.
    virtual JsonObject machine_state() const { return {}; }

    // What it has to work with.

    Effects& effects() { return effects_; }
    ui::Clock& clock() { return clock_; }
    /// Calls lay_out(), as is done after each event.
    void refresh();
    DungeonView& viewport() { return viewport_; }
    const DungeonView& viewport() const { return viewport_; }
    const ui::Form& form() const { return form_; }
    /// Puts the focus back on the first control.
    void refocus() { form_ = {}; }
    Size grid() const { return dungeon().cells.size(); }
    bool shows_controls() const { return shows_controls_ && !explorer_ && !brush_; }
    bool has_long_legend() const { return model_.is_stocked() && !brush_; }
    bool is_painting() const { return brush_.has_value(); }
    void toggle_controls() { shows_controls_ = !shows_controls_; }

    std::vector<SettingGroup> controls() { return controls_of(model_); }
    /// Says where a control has been put, for the status line, the wheel and Return.
    void place(const SettingControl& control, Rect row) {
        placed_controls_.push_back({control, row});
    }
    ui::Action type_into(const SettingControl& control);

    /// Without their boxes.
    std::vector<ui::Button> buttons();
    Menus menus();
    ui::Action asking(Effect effect);

    Inking map_picture() const;
    std::string status() const;
    /// Cells as they look at this zoom, each magnified to `largest_cell` or a little under.
    std::vector<LegendEntry> legend() const;
    /// For the foot of the map: what is under the pointer, or round the walker.
    std::string caption() const;
    const std::string& name() const { return name_; }
    /// A hot spot for each of the palette's entries, which `box_of` places.
    void add_palette(ui::Widgets& widgets, const std::function<Rect(int)>& box_of);

private:
    struct PlacedControl {
        SettingControl control;
        Rect row;
    };

    const Dungeon& dungeon() const {
        return explorer_ ? explorer_->walk().dungeon() : model_.dungeon();
    }

    /// The level that is showing, as it was before any walker took things from it.
    Dungeon whole_level() const;

    /// Null if there is none.
    const SettingControl* control_at(std::optional<Point> at) const;

    void handle_input(const Event& event);
    bool handle_key(Key key);
    void handle_map(const Event& event);
    void paint(const Event& event);
    void advance();
    void follow_walker() { viewport_.centre_on(explorer_->walk().position()); }

    void new_map();
    void toggle_watching();
    void toggle_walking();
    void toggle_painting();
    ui::Action zooming(int step);
    /// Greyed out during digging. If there is any trouble, it says what that is instead.
    ui::Action when_dug(const ui::Action& action);
    void ask_which_to_open();
    void open(const StoredFile& file);
    void open(const event::Dropped& drop);
    void report(const SaveSlots::Outcome& outcome);
    void save();
    std::vector<ui::ExportForm::Format> export_formats() const;
    ui::MenuItems export_items();
    void offer_export(std::optional<int> format);
    void export_as(int format, const std::string& name);
    void ask_for_number(const std::string& what, Range range, const std::function<void(int)>& set);
    void write_properties();

    Style style_;
    DungeonModel model_;
    DungeonView viewport_;
    std::optional<Explorer> explorer_;
    std::optional<Cell> brush_;
    std::optional<Point> last_painted_;
    /// What the map was last saved or opened as.
    std::string name_;
    ExportOptions export_options_;
    std::vector<GameExport> games_;
    bool marks_first_room_;
    bool shows_controls_ = true;
    bool hides_unseen_ = true;

    ui::Form form_;
    std::vector<PlacedControl> placed_controls_;
    std::optional<Point> attention_; ///< Where the pointer is, or the focus after a key.
    std::optional<Point> pointer_;
    ui::DragScroller drag_;
    std::string notice_;

    Effects effects_;
    Requests requests_{effects_};
    SaveSlots slots_;
    ExportFolder export_folder_;
    ui::ExportForm export_form_;
    ui::Clock clock_{effects_};
    ui::Timer advance_timer_{clock_};
    ui::AutoRepeat scroll_repeat_{clock_};
};

} // namespace coverdisc::mapmaker
