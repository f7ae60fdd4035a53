#include "formats/volumes/embedded.hpp"

#include "formats/findings.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

class Embedded final : public Volume {
public:
    Embedded(std::span<const EmbeddedFile> files, std::string name, std::string prefix)
        : files_(files), name_(std::move(name)), prefix_(std::move(prefix)) {}

    std::string name() const override { return name_; }

    std::vector<Entry> entries() const override {
        std::map<std::string_view, bool> is_folder_by_name;
        for (const EmbeddedFile& file : files_) {
            if (file.path.starts_with(prefix_)) {
                const std::string_view rest = file.path.substr(prefix_.size());
                const auto slash = rest.find('/');
                is_folder_by_name[rest.substr(0, slash)] = slash != std::string_view::npos;
            }
        }
        std::vector<Entry> found;
        found.reserve(is_folder_by_name.size());
        for (const auto& [name, is_folder] : is_folder_by_name) {
            found.push_back(Entry::from_host_name(std::string{name}, is_folder));
        }
        return found;
    }

    Bytes read(const Entry& file) const override {
        const std::string path = prefix_ + file.stored_name;
        const auto found = std::ranges::find(files_, path, &EmbeddedFile::path);
        if (found == files_.end()) {
            throw InputError(path, "", "there is no such file");
        }
        return {found->bytes.begin(), found->bytes.end()};
    }

    std::unique_ptr<Volume> open(const Entry& folder) const override {
        return std::make_unique<Embedded>(files_, folder.name, prefix_ + folder.stored_name + '/');
    }

private:
    std::span<const EmbeddedFile> files_;
    std::string name_;
    std::string prefix_;
};

} // namespace

std::unique_ptr<Volume> open_embedded(std::span<const EmbeddedFile> files, std::string name) {
    return std::make_unique<Embedded>(files, std::move(name), "");
}

} // namespace coverdisc
