#pragma once

#include "formats/volumes/walk.hpp"
#include "support/files.hpp"

#include <map>
#include <string>

namespace coverdisc::test {

/// Everything that a container gives.
struct Unpacked {
    std::string description;
    /// Data forks, by path. A folder's path ends in a slash.
    std::map<std::string, std::string> files;
    std::map<std::string, std::string> resources;
    std::map<std::string, Entry> entries;
    /// Each as "error: ..." or "warning: ...", on a line.
    std::string faults;
};

/// As a file called "it". Throws InputError if it cannot be opened at all.
Unpacked unpack(const std::string& container, Access access = {}, Layers layers = Layers::one);
Unpacked unpack_path(const fs::path& path, Access access = {});

/// One of the small made discs and archives in tests/data/containers.
fs::path container_sample(const fs::path& name);

/// Numbers as files hold them.
std::string little(std::uint64_t value, int size);
std::string big(std::uint64_t value, int size);
/// Cut, or padded with zeros.
std::string field(std::string text, std::size_t size);
void put(std::string& image, std::size_t at, const std::string& bytes);

/// Words and runs, so that every way of packing has something to do.
std::string sample_text(std::size_t size, int seed = 1);

} // namespace coverdisc::test
