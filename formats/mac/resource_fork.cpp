#include "formats/mac/resource_fork.hpp"

#include "formats/mac/mac_roman.hpp"
#include "formats/reader.hpp"

namespace coverdisc::mac {
namespace {

constexpr std::size_t reference_size = 12;
constexpr std::size_t no_name = 0xFFFF;

/// Counts are stored less one, so that none at all is &FFFF.
int read_count(Reader& in, std::string_view what) {
    return (in.u16_be(what) + 1) & 0xFFFF;
}

struct Sections {
    std::size_t data = 0;
    std::size_t names = 0;
};

/// Takes its own cursor, since it wanders off to the name and the data.
Resource read_reference(Reader in, const std::string& type, Sections sections) {
    const std::string what = "a " + type + " resource";
    Resource resource{type, static_cast<std::int16_t>(in.u16_be(what))};
    const std::size_t name_offset = in.u16_be(what);
    const std::uint32_t attributes_and_offset = in.u32_be(what);
    resource.is_compressed = ((attributes_and_offset >> 24) & 1) != 0;
    in.seek(sections.data + (attributes_and_offset & 0xFF'FFFF), what);
    resource.data = in.bytes(in.u32_be(what), what);
    if (name_offset != no_name) {
        in.seek(sections.names + name_offset, "the name of " + what);
        resource.name = from_mac_roman(in.bytes(in.u8("a name"), "a name"));
    }
    return resource;
}

ByteView fork_in_apple_single(Reader& in) {
    constexpr std::uint32_t resource_fork_id = 2;
    in.seek(24, "the list of entries");
    for (int count = in.u16_be("the list of entries"); count > 0; --count) {
        const std::uint32_t id = in.u32_be("an entry");
        const std::uint32_t offset = in.u32_be("an entry");
        const std::uint32_t size = in.u32_be("an entry");
        if (id == resource_fork_id) {
            in.seek(offset, "the resource fork");
            return in.bytes(size, "the resource fork");
        }
    }
    in.fail_at(24, "it holds no resource fork");
}

ByteView fork_in_macbinary(Reader& in) {
    constexpr std::size_t block = 128;
    in.seek(83, "the MacBinary header");
    const std::size_t data_size = in.u32_be("the size of the data fork");
    const std::size_t fork_size = in.u32_be("the size of the resource fork");
    in.seek(block + (data_size + block - 1) / block * block, "the resource fork");
    return in.bytes(fork_size, "the resource fork");
}

} // namespace

std::vector<Resource> read_resource_fork(ByteView fork, const std::string& file) {
    Reader in{fork, file};
    const std::size_t data = in.u32_be("the resource fork's header");
    const std::size_t map = in.u32_be("the resource fork's header");
    if (data > in.size() || map > in.size() || map == 0) {
        in.fail_at(0, "this is not a Macintosh resource file");
    }
    in.seek(map + 24, "the resource map");
    const std::size_t types = map + in.u16_be("the resource map");
    const Sections sections{data, map + in.u16_be("the resource map")};

    std::vector<Resource> resources;
    in.seek(types, "the list of resource types");
    for (int left = read_count(in, "the list of resource types"); left > 0; --left) {
        const std::string type = from_mac_roman(in.bytes(4, "a resource type"));
        const int count = read_count(in, "a resource type");
        Reader list = in;
        list.seek(types + in.u16_be("a resource type"), "the list of " + type + " resources");
        if ((resources.size() + count) * reference_size > in.size()) {
            in.fail_at(in.offset(), "it lists more resources than it has room for");
        }
        for (int i = 0; i < count; ++i) {
            resources.push_back(read_reference(list, type, sections));
            list.bytes(reference_size, "the list of resources");
        }
    }
    return resources;
}

ByteView resource_fork_in(ByteView bytes, const std::string& file) {
    constexpr std::uint32_t apple_single = 0x0005'1600;
    constexpr std::uint32_t apple_double = 0x0005'1607;
    Reader in{bytes, file};
    const std::uint32_t first_word = in.u32_be("its header");
    if (first_word == apple_single || first_word == apple_double) {
        return fork_in_apple_single(in);
    }
    // MacBinary starts with a zero and a name's length, where a bare fork has two zeros.
    const std::uint32_t name_length = first_word >> 16;
    return name_length >= 1 && name_length <= 63 ? fork_in_macbinary(in) : bytes;
}

} // namespace coverdisc::mac
