#pragma once

#include "core/event.hpp"
#include "risk/editor/document.hpp"
#include "risk/editor/painting.hpp"
#include "risk/editor/viewport.hpp"
#include "ui/grip.hpp"

#include <array>
#include <functional>

namespace coverdisc::risk::editor {

enum class Tool { brush, fill, pick, link, number, group };

inline constexpr std::array<std::string_view, 6> tool_names{"Brush", "Fill",   "Pick",
                                                            "Link",  "Number", "Group"};

/// The tool and the ink in hand, and what the mouse does with them on the map.
class Workbench {
public:
    explicit Workbench(Document& document);

    /// Includes the stroke that is being made.
    const Draft& draft() const { return stroke_ ? *stroke_ : document_->draft(); }
    Viewport& view() { return view_; }
    const Viewport& view() const { return view_; }
    /// The pixel of the map that is pointed at.
    std::optional<Point> pointed() const;

    Tool tool() const { return tool_; }
    Ink ink() const { return ink_; }
    /// The ink, if that is a territory.
    std::optional<Territory> chosen() const;
    /// The one that the Group tool and new territories use.
    int region() const { return region_; }
    int brush_width() const { return brush_width_; }
    bool links_one_way() const { return links_one_way_; }
    /// What has just happened, or else how to use the tool.
    std::string prompt() const;

    void take(Tool tool);
    void choose(Ink ink);
    /// The next territory in `direction`, 1 or -1.
    void choose_next(int direction);
    void choose_region(int region);
    /// The widths go round, from the widest back to 1.
    void step_brush(int direction);
    void toggle_one_way() { links_one_way_ = !links_one_way_; }
    void tell(std::string news) { news_ = std::move(news); }

    /// Makes one change that can be undone.
    void change(const std::function<void(Draft&)>& edit);
    void add_territory();
    void undo();
    void redo();

    /// The mouse. While a stroke is being made, it must be given every event.
    void handle(const Event& event);
    bool is_mid_stroke() const { return stroke_.has_value(); }
    void finish_stroke();

private:
    void press(Point pixel);
    void drag(Point from, Point to);
    void pick(Point pixel);
    void link(Territory to);
    void take_hold_of_number(Point pixel);
    std::optional<Territory> number_at(Point pixel) const;
    /// The territory whose land or, failing that, whose number is here.
    std::optional<Territory> territory_at(Point pixel) const;
    /// Keeps the ink, the region and the view within a draft that has been replaced.
    void fit_to_draft();

    Document* document_;
    Viewport view_;
    ui::Grip grip_;
    std::optional<Point> pointer_;
    std::optional<Draft> stroke_;
    Point hold_; ///< From a number that is being dragged to the pointer.

    Tool tool_ = Tool::pick;
    Ink ink_ = making::ground::sea;
    int region_ = 0;
    int brush_width_ = 9;
    bool links_one_way_ = false;
    std::string news_;
};

} // namespace coverdisc::risk::editor
