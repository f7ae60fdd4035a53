// The settings file, as people type it and as two copies share it.

#include "driver/driver.hpp"
#include "host/posix/disc_storage.hpp"
#include "risk/preferences.hpp"
#include "risk/program.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

/// A game that keeps settings, as one in a window does.
class Copy {
public:
    Copy() { driver_.start(); }

    Copy& presses(KeyCode key) {
        driver_.send(event::KeyPressed{Key{key}});
        return *this;
    }
    Image screen() const { return program_->picture(); }
    bool dismisses_a_message() {
        const Image before = screen();
        return presses(KeyCode::escape).screen() != before;
    }

private:
    std::unique_ptr<Program> program_ = make_program(
        sample_map("Isles"), {.seed = 1, .seats = parse_seats("human,easy"), .autosave = false});
    host::DiscStorage storage_{host::DiscStorage::Settings::on_disc};
    host::Driver driver_{*program_, {.storage = &storage_}};
};

struct Home : FreshHome {
    Preferences kept() const { return Preferences::read({"", read_text(file)}); }

    fs::path file = path() / "coverdisc/risk.json";
};

constexpr KeyCode patterns = KeyCode::f8;
constexpr KeyCode sound = KeyCode::f9;

} // namespace

TEST_CASE_METHOD(Home, "settings last from run to run") {
    const Image plain = Copy{}.screen();
    CHECK_FALSE(fs::exists(file));
    const Image patterned = Copy{}.presses(patterns).presses(sound).screen();
    CHECK(patterned != plain);
    CHECK(Copy{}.screen() == patterned);
    CHECK(kept() == Preferences{.patterns = true, .sound = false});
}

TEST_CASE("settings in format 1 still open") {
    CHECK(
        Preferences::read({"", read_text(source_path("tests/data/saves/risk-settings-1.json"))}) ==
        Preferences{Pace::fast, true, false});
}

TEST_CASE("settings that are typed by hand mean the same as clean ones") {
    const std::string typed = GENERATE(
        "\xEF\xBB\xBF{\r\n\t\"pace\": \"fast\",\r\n\"patterns\": true, \"sound\": false}\r\n",
        R"({"Pace": " FAST ", "PATTERNS": "TRUE", "sound": "No"})",
        R"({"version": "1", "pace": "Fast", "patterns": "yes", "sound": 0, "volume": [11]})",
        R"({"format": "coverdisc risk settings", "pace": "fast", "patterns": "1", "sound": "OFF"})");
    CHECK(Preferences::read({"", typed}) == Preferences{Pace::fast, true, false});
}

TEST_CASE_METHOD(Home, "settings in UTF-16 are read, and can be changed") {
    std::string wide = "\xFF\xFE";
    for (const char c : std::string{"{\r\n\"version\": \"1\", \"pace\": \"fast\"\r\n}\r\n"}) {
        wide += {c, '\0'};
    }
    write_text(file, wide);
    CHECK_FALSE(Copy{}.presses(sound).dismisses_a_message());
    CHECK(kept() == Preferences{.pace = Pace::fast, .sound = false});
}

TEST_CASE("settings that are left out are the usual ones") {
    CHECK(Preferences::read({"", GENERATE("", "\xEF\xBB\xBF\r\n", "{}")}) == Preferences{});
    CHECK(Preferences::read({"", R"({"sound": "off"})"}) == Preferences{.sound = false});
}

TEST_CASE_METHOD(Home, "keys that this version does not know are kept") {
    write_text(file, R"({"note": {"by": ["me"]}, "Sound": "yes"})");
    Copy{}.presses(sound);
    CHECK_THAT(read_text(file), says("\"me\"") && says(R"("sound": "off")") && !says("\"Sound\""));
}

TEST_CASE_METHOD(Home, "broken settings are told of by file, place and cause, and are not lost") {
    const auto [text, fault] = GENERATE(table<std::string, std::string>({
        {"{\n\"sound\": \"on\"\n\"pace\": \"slow\"}", "risk.json, line 3: it is not JSON"},
        {R"({"sound": "loud"})", "risk.json, sound: it should be on or off"},
        {"[]", "risk.json: it should be keys and values"},
        {R"({"pace": 3})", "risk.json, pace: it should be slow, medium or fast"},
        {R"({"format": "coverdisc risk game"})", "risk.json, format: it should be"},
        {R"({"version": "99"})", "risk.json, version: it is in format 99"},
        {std::string(100'000, '[') + std::string(100'000, ']'), "nested too deeply"},
    }));
    CHECK_THROWS_WITH(Preferences::read({"risk.json", text}), says(fault));
    write_text(file, text);
    Copy copy;
    CHECK(copy.dismisses_a_message());
    CHECK_FALSE(copy.presses(patterns).dismisses_a_message());
    CHECK(read_text(file) == text);
}

TEST_CASE_METHOD(Home, "settings that cannot be read at all are told of") {
    fs::create_directories(file);
    CHECK(Copy{}.dismisses_a_message());
}

TEST_CASE_METHOD(Home, "two copies keep each other's changes to the settings") {
    Copy first;
    Copy second;
    first.presses(patterns);
    second.presses(sound);
    CHECK(kept() == Preferences{.patterns = true, .sound = false});
    first.presses(patterns);
    CHECK(kept() == Preferences{.patterns = false, .sound = false});
}

TEST_CASE_METHOD(Home, "settings that a newer version writes during a game are kept") {
    Copy copy;
    const std::string newer = R"({"format": "coverdisc risk settings", "version": 2})";
    write_text(file, newer);
    CHECK(copy.presses(sound).dismisses_a_message());
    CHECK(read_text(file) == newer);
}

TEST_CASE_METHOD(Home, "settings that cannot be written are told of, and the old ones stay") {
    Copy copy;
    copy.presses(sound);
    under(GENERATE(Hardship::full_disc, Hardship::read_only), path(),
          [&] { copy.presses(patterns); });
    CHECK(copy.dismisses_a_message());
    CHECK(kept() == Preferences{.sound = false});
    copy.presses(sound);
    CHECK(kept() == Preferences{.patterns = true});
}
