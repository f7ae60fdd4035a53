#include "formats/volumes/folder.hpp"

#include "formats/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace coverdisc {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_read(const fs::path& path, const std::string& cause) {
    throw InputError(path.string(), "", "cannot be read: " + cause);
}

class Folder final : public Volume {
public:
    explicit Folder(fs::path path) : path_(std::move(path)) {}

    std::string name() const override {
        // The path may be "." or end in a slash.
        std::error_code error;
        const fs::path real = fs::canonical(path_, error);
        return (error ? path_ : real).filename().string();
    }

    std::vector<Entry> entries() const override {
        std::vector<Entry> found;
        std::error_code error;
        for (fs::directory_iterator item{path_, error}; !error && item != fs::directory_iterator{};
             item.increment(error)) {
            std::error_code dangling_link;
            found.push_back(Entry::from_host_name(item->path().filename().string(),
                                                  item->is_directory(dangling_link)));
        }
        if (error) {
            cannot_read(path_, error.message());
        }
        std::ranges::sort(found, {}, &Entry::stored_name);
        return found;
    }

    Bytes read(const Entry& file) const override { return read_file(path_ / file.stored_name); }

    std::unique_ptr<Volume> open(const Entry& folder) const override {
        return open_folder(path_ / folder.stored_name);
    }

private:
    fs::path path_;
};

} // namespace

std::unique_ptr<Volume> open_folder(const fs::path& path) {
    return std::make_unique<Folder>(path);
}

Bytes read_file(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!error && !fs::is_regular_file(status)) {
        cannot_read(path, fs::is_directory(status) ? "it is a folder" : "it is not a plain file");
    }
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        cannot_read(path, error.message());
    }
    if (size > file_size_limit) {
        cannot_read(path, fmt::format("it is over the limit of {} bytes", file_size_limit));
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{
        std::fopen(path.string().c_str(), "rb"), [](std::FILE* f) { return std::fclose(f); }};
    if (!file) {
        cannot_read(path, std::generic_category().message(errno));
    }
    Bytes bytes(size);
    if (size > 0 && std::fread(bytes.data(), 1, size, file.get()) != size) {
        cannot_read(path, "it ended early");
    }
    return bytes;
}

} // namespace coverdisc
