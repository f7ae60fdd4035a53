// Compiled with the release's headers, and with its namespace renamed.

#include "released_game.hpp"

#include "risk/players/seat.hpp"

namespace bench {
namespace {

using namespace coverdisc::risk;

Territories territories_at(const std::vector<int>& indices) {
    Territories territories;
    for (const int index : indices) {
        territories.push_back({index});
    }
    return territories;
}

Board board_of(const PlainDeal& deal) {
    PerTerritory<Territories> neighbours{static_cast<int>(deal.neighbours.size())};
    for (Territory t; t.index < neighbours.size(); ++t.index) {
        neighbours[t] = territories_at(deal.neighbours[t.index]);
    }
    std::vector<Region> regions;
    regions.reserve(deal.regions.size());
    for (std::size_t index = 0; index < deal.regions.size(); ++index) {
        regions.push_back({"", territories_at(deal.regions[index]), deal.bonuses[index]});
    }
    return {neighbours, regions};
}

PerTerritory<Player> owners_of(const PlainDeal& deal) {
    PerTerritory<Player> owners{static_cast<int>(deal.owners.size())};
    for (Territory t; t.index < owners.size(); ++t.index) {
        owners[t] = deal.owners[t.index];
    }
    return owners;
}

Dice dice_showing(const std::vector<int>& faces) {
    Dice dice;
    for (const int face : faces) {
        dice.add(face);
    }
    return dice;
}

} // namespace

struct ReleasedGame::State {
    explicit State(const PlainDeal& deal)
        : board(board_of(deal)), game(board, deal.players, owners_of(deal),
                                      deal.has_board_rules ? board_rules : original_rules) {}

    Board board;
    Game game;
};

ReleasedGame::ReleasedGame(const PlainDeal& deal) : state_(std::make_unique<State>(deal)) {}
ReleasedGame::~ReleasedGame() = default;

void ReleasedGame::apply(const PlainStep& step) {
    state_->game.apply({from_plain<Move>(step.move, card_sets),
                        {dice_showing(step.attack), dice_showing(step.defence)},
                        step.card ? std::optional{static_cast<Card>(*step.card)} : std::nullopt});
}

PlainMove ReleasedGame::ask_hard() const {
    coverdisc::Random unused{0};
    const Choice choice = play_hard(state_->game, unused);
    PlainMove move = to_plain(choice.move, card_sets);
    move.down_to = choice.down_to;
    return move;
}

} // namespace bench
