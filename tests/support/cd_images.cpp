#include "support/cd_images.hpp"

#include "support/acorn_containers.hpp"
#include "support/volumes.hpp"

#include <cstdint>
#include <functional>

namespace coverdisc::test {
namespace {

constexpr std::size_t primary_descriptor_at = 16 * 2048;

void edit_root_records(std::string& image, const std::function<void(std::string&)>& edit) {
    const auto byte = [&image](std::size_t at) -> std::size_t {
        return static_cast<std::uint8_t>(image[at]);
    };
    const std::size_t root =
        2048 * (byte(primary_descriptor_at + 158) | byte(primary_descriptor_at + 159) << 8);
    std::string records;
    for (std::size_t at = root; byte(at) != 0; at += byte(at)) {
        std::string record = image.substr(at, byte(at));
        edit(record);
        record[0] = static_cast<char>(record.size());
        records += record;
    }
    put(image, root, field(records, 2048));
}

} // namespace

std::string raw_sectors(const std::string& image, int mode) {
    std::string raw;
    for (std::size_t at = 0; at < image.size(); at += 2048) {
        const std::string header = '\0' + std::string(10, '\xFF') + field("", 4) + little(mode, 1);
        raw += field(field(header, mode == 1 ? 16 : 24) + image.substr(at, 2048), 2352);
    }
    return raw;
}

std::string as_high_sierra(std::string image) {
    const auto move_flags = [](std::string& record) {
        put(record, 24, field(record.substr(25, 1), 2));
    };
    edit_root_records(image, move_flags);
    const std::string iso = image.substr(primary_descriptor_at, 2048);
    std::string root = iso.substr(156, 34);
    move_flags(root);
    put(image, primary_descriptor_at,
        field(field(field("", 8) + "\1CDROM\1" + iso.substr(7, 133), 180) + root, 2048));
    put(image, primary_descriptor_at + 2048, field("", 8) + "\377CDROM\1");
    return image;
}

std::string with_archimedes_blocks(std::string image) {
    edit_root_records(image, [](std::string& record) {
        record += field("ARCHIMEDES" + little(text_load, 4) + little(text_exec, 4) + "\3\1", 32);
    });
    return image;
}

} // namespace coverdisc::test
