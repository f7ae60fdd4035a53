#pragma once

#include "formats/volumes/entry.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace coverdisc {

/// A read-only folder of files and further folders, wherever it is kept. Every loader reads
/// through one, and so never learns where that is. It is cheap to copy. Failures throw an
/// InputError that has the whole path of the entry at fault.
class Volume {
public:
    Volume(std::string name, std::string path, Entries entries, std::uint64_t packed_size = 0);

    /// The folder's own name, such as "!World".
    const std::string& name() const { return name_; }
    /// The way to it, through any containers.
    const std::string& path() const { return path_; }
    std::string path_of(const Entry& entry) const;

    /// The size of the outermost container that it is in, or 0 if it is in none.
    std::uint64_t packed_size() const { return packed_size_; }

    /// Sorted by stored name.
    const Entries& entries() const { return *entries_; }
    /// The entry called `name`, in any letter case, with or without its type suffix. Failing
    /// that, `_name` will do for `!name`, since a CD-ROM cannot hold a `!`, and `name.rsrc` for the
    /// file that it was merged into.
    std::optional<Entry> find(std::string_view name) const;

    Volume open(const Entry& folder) const;
    Source open(const Entry& file, Fork Entry::*fork) const;
    Source data(const Entry& file) const { return open(file, &Entry::data); }
    Bytes read(const Entry& file) const { return data(file).read(); }

private:
    std::string name_;
    std::string path_;
    std::shared_ptr<const Entries> entries_;
    std::uint64_t packed_size_;
};

} // namespace coverdisc
