#include "formats/base/text.hpp"
#include "risk/making/from_foreign.hpp"
#include "support/catch.hpp"
#include "support/making.hpp"
#include "support/maps.hpp"

using namespace coverdisc;
using namespace risk;
using namespace making;
using namespace test;

namespace {

// The regions take turns, Speck is one pixel, Ghost has none, and nothing leads from Far to Alpha.
const std::string domination = R"(; a comment
name Test
[files]
pic art.jpg
map Shapes Map.gif

[continents]
North_Land 3 red
Côte 2 #00ff00

[countries]
1 Alpha 1 50 50
2 New_Beta 2 150 50
3 Gamma	1 250 50
4 Far 2 550 350
5 Speck 1 400 100
6 Ghost 2 100 300

[borders]
1 2 4
2 1 3 3
3 2 5
4 5 6
5 3 4
6 4 6
)";

const std::string conquest = R"([Map]
wrap=no
image=shapes.bmp

[Continents]
North Land=3
Côte = 2

[Territories]
Alpha,50,50,North Land,new beta, Far
New Beta,150,50,côte,Alpha,Gamma,Gamma

Gamma,250,50,north land,New Beta,Speck
Far,550,350,Côte,Speck,Ghost,
Speck,400,100,North Land,Gamma,Far
Ghost,100,300,Côte,Far
)";

Image shapes(ForeignMap::Game game) {
    const bool is_numbered = game == ForeignMap::Game::domination;
    Image image{{640, 400}};
    fill(image, image.bounds(), is_numbered ? 0xFFFFFF : 0x2060C0);
    std::uint32_t grey = 0;
    for (const Rect land : {Rect{10, 10, 99, 90},
                            {110, 10, 99, 90},
                            {210, 10, 99, 90},
                            {500, 300, 120, 90},
                            {400, 100, 1, 1}}) {
        grey += 0x010101;
        fill(image, land, is_numbered ? grey : 0xFFFFFF);
    }
    return image;
}

ForeignMap parsed(const std::string& text) {
    return read_foreign_map(to_bytes(text), "a.map");
}

std::string with_replaced(std::string text, const std::string& old, const std::string& with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

} // namespace

TEST_CASE("an imported map keeps its names, regions, bonuses and borders") {
    const ForeignMap foreign = parsed(GENERATE(as<std::string>{}, domination, conquest));
    Notes notes;
    const Map map =
        as_loaded(draft_from_foreign(foreign, shapes(foreign.game), "a.map", {}, notes));

    CHECK(map.picture.size() == Size{320, 200});
    CHECK(borders_of(map) == std::set<std::string>{"Alpha>New Beta", "Alpha>Far", "New Beta>Alpha",
                                                   "New Beta>Gamma", "Gamma>New Beta",
                                                   "Gamma>Speck", "Far>Speck", "Far>Ghost",
                                                   "Speck>Gamma", "Speck>Far", "Ghost>Far"});
    std::string regions;
    for (const Region& region : map.board.regions()) {
        regions += region.name + ' ' + std::to_string(region.bonus) + ':';
        for (const Territory t : region.territories) {
            regions += ' ' + map.name_of(t) + ',';
            CHECK(map.survey.pixels[t] >= 50);
        }
    }
    CHECK(regions == "North Land 3: Alpha, Gamma, Speck,Côte 2: New Beta, Far, Ghost,");
    REQUIRE(map.findings.size() == 1);
    CHECK_THAT(map.findings[0].message, says("(Far) is one-way"));
    CHECK(route_dots(map.picture) > 100);
    REQUIRE(notes.size() == 1);
    CHECK_THAT(notes[0], says("Ghost has no shape"));
}

TEST_CASE("map text is read however it was saved") {
    const std::string text = GENERATE(as<std::string>{}, domination, conquest);
    std::string utf16 = "\xFF\xFE";
    for (const char32_t character : text::decode(text)) {
        utf16 += {static_cast<char>(character), '\0'};
    }
    for (const std::string& saved :
         {with_replaced(text, "\n", "\r\n"), with_replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + text,
          with_replaced(text, "ô", "\xF4"), with_replaced(text, "ontinents]", "ONTINENTS] "),
          utf16}) {
        CHECK(is_foreign_map(to_bytes(saved)));
        const ForeignMap map = parsed(saved);
        CHECK(map.regions.at(1).name == "Côte");
        CHECK(map.territories.at(3).label == Point{550, 350});
        CHECK(map.territories.at(3).neighbours == std::vector{4, 5});
    }
}

TEST_CASE("a no-break space in map text is a space") {
    CHECK(
        parsed(with_replaced(domination, "4 Far 2", "4\u00A0Far\u00A02")).territories.at(3).name ==
        "Far");
    const ForeignMap map =
        parsed(with_replaced(conquest, "New Beta,150", "New\u00A0Beta,\u00A0150"));
    CHECK(map.territories.at(1).name == "New Beta");
    CHECK(map.territories.at(0).neighbours == std::vector{1, 3});
}

TEST_CASE("a fault in map text is told by its line") {
    const auto [is_conquest, old, with, message] =
        GENERATE(table<bool, std::string, std::string, std::string>({
            {false, "3 red", "lots red", "line 8: the bonus should be a whole number"},
            {false, "4 Far 2", "4 Far 3", "line 15: there is no continent 3"},
            {false, "5 Speck", "7 Speck", "line 16: country 5 should come next"},
            {false, " 100 300", "", "line 17: the line should be 'number name continent x y'"},
            {false, "4 5 6", "4 5 9", "line 23: there is no country 9"},
            {false, "Alpha", std::string(300, 'a'), "line 12: the name should have 1 to 255"},
            {false, "[borders]", "[frontiers]", "no [borders] section"},
            {false, "map Shapes", "crd Shapes", "no 'map' line"},
            {true, "Land=3", "Land", "line 6: the line should be 'name=bonus'"},
            {true, "Speck,Ghost,", "Spook", "line 14: there is no territory called 'Spook'"},
            {true, "300,Côte", "300,Mu", "line 16: there is no continent called 'Mu'"},
            {true, "Ghost,100", "FAR,100", "line 16: there is already a territory called 'FAR'"},
            {true, "400,100", "400,99999999999", "line 15: y should be a whole number"},
            {true, "image=", "picture=", "no 'image=' line"},
        }));
    CHECK_THROWS_WITH(parsed(with_replaced(is_conquest ? conquest : domination, old, with)),
                      says("a.map") && says(message));
}

TEST_CASE("labels in one spot, or off the image, still give every territory room") {
    ForeignMap foreign = parsed(conquest);
    const Point label = GENERATE(Point{50, 50}, Point{9000, -9000});
    for (const int index : {0, 4, 5}) {
        foreign.territories[index].label = label;
    }
    foreign.territories[3].neighbours.push_back(0);
    Notes notes;
    const Map map =
        as_loaded(draft_from_foreign(foreign, shapes(foreign.game), "a.map", {}, notes));
    CHECK(listed(map.findings).empty());
    CHECK(std::ranges::min(map.survey.pixels) >= 16);
}

TEST_CASE("an image that is not the map's is refused") {
    Notes notes;
    CHECK_THROWS_WITH(draft_from_foreign(parsed(conquest), Image{{640, 400}}, "a.map", {}, notes),
                      says("a.map, line 3: 6 of its 6 territories are not in shapes.bmp"));
}
