#include "support/volumes.hpp"

#include "core/random.hpp"
#include "formats/volumes/place.hpp"
#include "shell/open/paths.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::test {
namespace {

struct Collector : Visitor {
    Unpacked* unpacked = nullptr;
    std::vector<std::string> within{""};

    void file(const Volume& folder, const Entry& entry) override {
        const std::string path = within.back() + entry.name;
        unpacked->entries[path] = entry;
        const Bytes data = folder.read(entry);
        unpacked->files[path] = to_string(data);
        if (entry.resource.size > 0) {
            const Bytes resource = folder.open(entry, &Entry::resource).read();
            unpacked->resources[path] = to_string(resource);
        }
    }

    void enter(const Entry& entry, const Volume& /*inside*/, const Container* /*c*/) override {
        within.push_back(within.back() + entry.name + '/');
        unpacked->files[within.back()];
    }

    void leave(const Entry& /*entry*/) override { within.pop_back(); }
};

Unpacked unpack_place(const Place& place, Access access, Layers layers) {
    Unpacked unpacked;
    access.is_thorough = true;
    access.report = [&](const Finding& finding) {
        unpacked.faults += finding.level == Finding::Level::error ? "error: " : "warning: ";
        unpacked.faults += describe(finding) + '\n';
    };
    const Container container = shell::open_for_listing(place, access);
    unpacked.description = container.description;
    Collector collector;
    collector.unpacked = &unpacked;
    walk(container.root, access, collector, layers);
    return unpacked;
}

} // namespace

Unpacked unpack(const std::string& container, Access access, Layers layers) {
    Entry file = Entry::file("it");
    file.data = Fork::of(Source{to_bytes(container)});
    return unpack_place({{"", "", {file}}, file, true}, std::move(access), layers);
}

Unpacked unpack_path(const fs::path& path, Access access) {
    const Place place = locate(path.string(), access);
    return unpack_place(place, std::move(access), Layers::one);
}

fs::path container_sample(const fs::path& name) {
    return source_path("tests/data/containers") / name;
}

std::string little(std::uint64_t value, int size) {
    std::string bytes;
    for (; size > 0; --size, value >>= 8) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

std::string big(std::uint64_t value, int size) {
    std::string bytes = little(value, size);
    std::ranges::reverse(bytes);
    return bytes;
}

std::string field(std::string text, std::size_t size) {
    text.resize(size);
    return text;
}

void put(std::string& image, std::size_t at, const std::string& bytes) {
    image.replace(at, bytes.size(), bytes);
}

std::string sample_text(std::size_t size, int seed) {
    constexpr std::array words{"dungeon ",   "door ",        "Kamchatka\n",
                               "----------", "\x90\x81\x82", "a "};
    Random random{static_cast<std::uint64_t>(seed)};
    std::string text;
    while (text.size() < size) {
        text +=
            words[random.below(static_cast<int>(words.size()))] + std::to_string(random.below(999));
    }
    return field(text, size);
}

} // namespace coverdisc::test
