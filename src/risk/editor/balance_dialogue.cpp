#include "risk/editor/balance_dialogue.hpp"

#include "acorn/look.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk::editor {
namespace {

int percent_of(int part, int whole) {
    return whole == 0 ? 0 : (100 * part + whole / 2) / whole;
}

} // namespace

Simulation balance_test(const Board& board) {
    constexpr int usual_players = 4;
    return {.seats = Seats(std::min(usual_players, board.size()), seats::normal),
            .games = std::clamp(2'000'000 / (board.size() * board.size()), 20, 1000)};
}

BalanceDialogue::BalanceDialogue(const Board& board, const Tally& tally)
    : Dialogue("Balance", Size{308, 220}) {
    const auto players = static_cast<int>(balance_test(board).seats.size());
    summary_ = fmt::format(
        "{} games of {} “normal” players took {} rounds on average.\nWon, by turn order:",
        tally.games, players, tally.rounds / tally.games);
    for (Player p = 0; p < players; ++p) {
        summary_ += fmt::format(" {}%", percent_of(tally.wins_by_turn_order[p], tally.games));
    }
    for (std::size_t i = 0; i < tally.regions.size(); ++i) {
        const RegionTally& counts = tally.regions[i];
        const Region& region = board.regions()[i];
        const double paid = tally.share_paid_by(counts);
        rows_.push_back(
            fmt::format("{:<13}{:>+4}{:>4}%{:>4}%{:>4.0f}%{}", ui::shortened(region.name, 13),
                        region.bonus, percent_of(counts.held, tally.games),
                        percent_of(counts.wins, counts.held), 100 * paid, 3 * paid > 1 ? "!" : ""));
    }
}

ui::Widgets BalanceDialogue::widgets() {
    using acorn::line_height;
    const Rect box{inside().x, inside().y + 48, inside().width - acorn::row_height,
                   9 * acorn::row_height};
    const ui::List list{box, acorn::row_height, rows_, chosen_, [this](int row) { chosen_ = row; }};
    ui::Widgets widgets{ui::Label{{box.x, inside().y, inside().width, 3 * line_height}, summary_},
                        ui::Label{{box.x + 3, box.y - line_height - 1, inside().width, line_height},
                                  fmt::format("{:<12}{:>5}{:>5}{:>5}{:>5}", "Region", "Bonus",
                                              "Held", "Won", "Paid")},
                        ui::Label{{box.x, box.bottom() + 6, inside().width, 3 * line_height},
                                  "Won: by its first holder.\nPaid: its share of all units.\nA ! "
                                  "marks a share of over a third."}};
    if (!rows_.empty()) {
        widgets.insert(widgets.end(), {list, list.scroll_bar(acorn::row_height)});
    }
    add_buttons(widgets, {{{}, "Close", closing(), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::risk::editor
