// Real maps from Domination and Conquest, against the counts that their own loaders give.

#include "formats/volumes/place.hpp"
#include "risk/making/from_foreign.hpp"
#include "risk/map/unseen_links.hpp"
#include "support/catch.hpp"
#include "support/making.hpp"
#include "support/maps.hpp"

using namespace coverdisc;
using namespace risk;
using namespace making;
using namespace test;

TEST_CASE("real maps import whole, or are refused for a limit") {
    if (skip_unless(fs::exists(corpus_path("riskmaps/maps.tsv")), "the corpus")) {
        return;
    }
    for (const auto& row : read_table(corpus_path("riskmaps/maps.tsv"))) {
        CAPTURE(row[0]);
        const Place place = locate(corpus_path("riskmaps") / row[0]);
        const ForeignMap foreign = read_foreign_map(place.read(), row[0]);
        const Image image = read_foreign_image(foreign, place.folder, row[0]);
        Notes notes;
        const bool is_too_large = std::stoi(row[1]) > 50;
        if (is_too_large) {
            Notes warnings;
            draft_from_foreign(foreign, image, row[0], {}, warnings);
            CHECK_THAT(warnings.at(0), says("limit of 50"));
        }
        const Map map = as_loaded(
            draft_from_foreign(foreign, image, row[0], {.may_pass_limits = is_too_large}, notes));
        CHECK(map.board.size() == std::stoi(row[1]));
        CHECK(map.board.regions().size() == std::stoul(row[2]));
        CHECK(borders_of(map).size() == std::stoul(row[3]));
        CHECK(notes.empty());
        CHECK(map.picture.size() == Size{320, 200});
        // Three of its routes are drawn close along other coasts.
        CHECK((row[0] != "domination/teg.map" || unseen_links(map).empty()));
        for (const Finding& finding : map.findings) {
            CHECK(is_too_large);
            CHECK_THAT(finding.message, says("one-way") || says("no border leads") ||
                                            says("the original !Risk takes"));
        }
    }
}
