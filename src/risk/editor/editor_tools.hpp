#pragma once

#include "core/event.hpp"
#include "risk/editor/canvas_view.hpp"
#include "risk/editor/document.hpp"
#include "risk/editor/painting.hpp"
#include "ui/drag_scroller.hpp"

#include <array>
#include <functional>

namespace coverdisc::risk::editor {

enum class Tool { brush, fill, pick, link, number, group };

inline constexpr std::array<std::string_view, 6> tool_names{"Brush", "Fill",   "Pick",
                                                            "Link",  "Number", "Group"};

/// The tool and the ink in hand, and what the mouse and the keys do with them on the map.
class EditorTools {
public:
    explicit EditorTools(Document& document);

    /// Includes the stroke that is being made.
    const Draft& draft() const { return document_->history().working_copy(); }
    const CanvasView& view() const { return view_; }
    /// The pixel of the map that is pointed at, by the cursor or else by the mouse.
    std::optional<Point> pointed() const;
    /// The keyboard's cursor, while that is out. It is always on the map.
    std::optional<Point> cursor() const { return cursor_; }

    Tool tool() const { return tool_; }
    Ink ink() const { return ink_; }
    /// The ink, if that is a territory.
    std::optional<Territory> chosen() const;
    /// The one that the Group tool and new territories use.
    int region() const { return region_; }
    int brush_width() const { return brush_width_; }
    bool links_one_way() const { return links_one_way_; }
    /// What has just happened, or else how to use the tool.
    std::string prompt() const { return news_.empty() ? instructions() : news_; }

    void take(Tool tool);
    void choose(Ink ink);
    /// The next territory in `direction`, 1 or -1.
    void choose_next(int direction);
    /// Chooses a territory, and brings the view and any cursor to it.
    void go_to(Territory t);
    void choose_region(int region);
    /// The widths go round, from the widest back to 1.
    void step_brush(int direction);
    /// About the cursor, or else the middle of the view.
    void zoom_by(int steps);
    void toggle_one_way() { links_one_way_ = !links_one_way_; }
    void tell(std::string news) { news_ = std::move(news); }

    /// Makes one change that can be undone.
    void change(const std::function<void(Draft&)>& edit);
    void add_territory();
    void undo();
    void redo();

    /// Must be offered every event first. If it declines one, no stroke is being made any more.
    bool continue_stroke(const Event& event);
    void handle_mouse(const Event& event);
    /// False if the key means nothing here.
    bool handle_key(Key key);
    void finish_stroke();

private:
    Draft& working_copy() { return document_->history().working_copy(); }
    void cancel_stroke();

    bool work_cursor(Key key);
    void put_cursor(Point pixel);
    std::string instructions() const;

    void press(Point pixel);
    void drag(Point from, Point to);
    void pick(Point pixel);
    void link(Territory to);
    void take_hold_of_number(Point pixel);
    std::optional<Territory> number_at(Point pixel) const;
    /// The territory whose land or, failing that, whose number is here.
    std::optional<Territory> territory_at(Point pixel) const;
    /// Keeps the ink, the region, the view and the cursor within a draft that has been replaced.
    void fit_to_draft();

    Document* document_;
    CanvasView view_;
    ui::DragScroller drag_;
    std::optional<Point> pointer_; ///< On the screen.
    std::optional<Point> cursor_;  ///< On the map.
    /// While a stroke is being made in the working copy, the pixels that it may have changed.
    std::optional<Rect> stroke_;
    Point hold_; ///< From a number that is being dragged to the pointer.

    Tool tool_ = Tool::pick;
    Ink ink_ = making::ground::sea;
    int region_ = 0;
    int brush_width_ = 9;
    bool links_one_way_ = false;
    std::string news_;
};

} // namespace coverdisc::risk::editor
