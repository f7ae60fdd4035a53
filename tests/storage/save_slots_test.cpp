#include "storage/save_slots.hpp"

#include "driver/dispatcher.hpp"
#include "storage/memory_storage.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace test;

namespace {

/// Counts what is read, and can be full.
struct WatchedStorage final : Storage {
    void read(const effect::Read& request, Reply reply) override {
        memory.read(request, [&](Event answer) {
            for (const StoredFile& file : std::get<event::ReadDone>(answer).files) {
                bytes_read += file.contents.size();
            }
            reply(std::move(answer));
        });
    }
    void write(const effect::Write& request, Reply reply) override {
        if (is_full) {
            reply(event::WriteDone{.id = request.id, .error = "Disc full"});
        } else {
            memory.write(request, std::move(reply));
        }
    }

    MemoryStorage memory;
    std::size_t bytes_read = 0;
    bool is_full = false;
};

/// No request is answered until settle().
struct Slots {
    void settle() { dispatcher.deliver_with_answers(event::Woken{}); }

    /// "name=contents;" for each, oldest first.
    std::string files() {
        std::string all;
        folder.list(requests, [&](const Saves& listed) {
            folder.read(requests, listed.files, [&](const Saves& saves) {
                for (const StoredFile& file : saves.files) {
                    all.insert(0, fmt::format("{}={};", file.name, file.contents));
                }
            });
        });
        settle();
        return all;
    }

    SaveFolder folder{"risk", "World"};
    WatchedStorage storage;
    Effects effects;
    Requests requests{effects};
    std::vector<std::string> told;
    SaveSlots slots{folder, requests, [this](const auto& o) { told.push_back(o.message()); }};
    host::Dispatcher dispatcher{storage, [this](const Event& event) {
                                    requests.take_answer(event);
                                    return std::exchange(effects, {});
                                }};
};

} // namespace

TEST_CASE_METHOD(Slots, "a game keeps one autosave, however late its name comes") {
    slots.autosave("1");
    slots.autosave("2");
    slots.begin_another_game();
    slots.autosave("a");
    slots.autosave("b");
    settle();
    CHECK(files() == "Autosave=2;Autosave 2=b;");
    CHECK(told.empty());
}

TEST_CASE_METHOD(Slots, "a named save is never autosaved over") {
    slots.save_apart("old", "Before Asia");
    slots.begin_another_game({"Before Asia", "old"});
    slots.autosave("1");
    slots.save("2");
    settle();
    CHECK(files() == "Autosave=1;Before Asia=2;");
}

TEST_CASE_METHOD(Slots, "a failing autosave is told of once, and so is its recovery") {
    storage.is_full = true;
    slots.autosave("1");
    slots.autosave("2");
    settle();
    CHECK(told == std::vector<std::string>{"The game is not saved. Disc full"});
    CHECK_THROWS_WITH(dispatcher.require_saved(), says("Disc full"));
    storage.is_full = false;
    slots.autosave("2");
    settle();
    CHECK(told.back() == "Saved as “Autosave”");
    CHECK_NOTHROW(dispatcher.require_saved());
}

TEST_CASE_METHOD(Slots, "an autosave is removed only if nothing else has written to it") {
    slots.autosave("1");
    slots.remove_autosave();
    slots.autosave("theirs");
    slots.begin_another_game({"Autosave", "ours"});
    slots.remove_autosave();
    settle();
    CHECK(files() == "Autosave=theirs;");
}

TEST_CASE_METHOD(Slots, "listing saves reads none, and finding some reads only their headers") {
    const std::string steps(100'000, ' ');
    const std::string padding(GENERATE(0, 20'000), ' ');
    for (int number = 0; number < 60; ++number) {
        slots.save_apart(fmt::format(R"({{"n": {},{} "steps": [{}1]}})", number,
                                     number == 7 ? padding : "", steps));
    }
    settle();
    std::vector<StoredFile> listed;
    slots.list([&](const Saves& saves) { listed = saves.files; });
    settle();
    CHECK(listed.size() == 60);
    CHECK(storage.bytes_read == 0);

    Saves found;
    folder.read_headers(
        requests, listed, "steps",
        [](const StoredFile& header) { return header.contents.find("7,") != std::string::npos; },
        [&](const Saves& saves) { found = saves; });
    settle();
    REQUIRE(found.files.size() == 6);
    CHECK(found.files.front().contents == R"({"n": 57, "steps": []})");
    CHECK(found.files.back().name == "Saved game 8");
    CHECK(storage.bytes_read < 60 * steps.size() / (padding.empty() ? 10 : 3));
}
