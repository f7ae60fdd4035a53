#include "cli/check/descriptions.hpp"
#include "cli/common.hpp"
#include "cli/progress.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

namespace coverdisc::cli {
namespace {

/// Opening a fork is what verifies it.
struct Verifier : Visitor {
    long files = 0;
    std::uint64_t bytes = 0;
    Progress progress;

    void file(const Volume& folder, const Entry& entry) override {
        ++files;
        bytes += entry.data.size + entry.resource.size;
        if (progress.is_due()) {
            tell(fmt::format("checking: {} so far", text::counted(files, "file")));
        }
        folder.data(entry);
        folder.open(entry, &Entry::resource);
    }
};

} // namespace

Description describe(const Container& container, const std::string& path, Layers layers,
                     const Access& access) {
    Verifier verifier;
    walk(container.root, access, verifier, layers);
    return {
        .fields = {{"description", container.description},
                   {"files", verifier.files},
                   {"size", verifier.bytes}},
        .lines = {fmt::format("{}: {}, with {} of {}", path, container.description,
                              text::counted(verifier.files, "file"), in_bytes(verifier.bytes))}};
}

} // namespace coverdisc::cli
