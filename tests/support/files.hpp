#pragma once

#include "formats/base/bytes.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace coverdisc::test {

namespace fs = std::filesystem;

fs::path source_path(const fs::path& relative);
/// Real files by other people, which cannot be in the repository: ../shared/corpus beside it.
fs::path corpus_path(const fs::path& relative);

/// If `available` is false, the run will be reported as skipped; the test should then return.
bool skip_unless(bool available, const std::string& what);
bool has_skipped();

std::string read_text(const fs::path& path);
void write_bytes(const fs::path& path, ByteView bytes);
void write_text(const fs::path& path, const std::string& text);

/// The rows of a tab-separated file, without its heading.
std::vector<std::vector<std::string>> read_table(const fs::path& path);

/// A folder that lasts as long as the object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& relative) const { return path_ / relative; }

private:
    fs::path path_;
};

} // namespace coverdisc::test
