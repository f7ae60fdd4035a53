#pragma once

#include "formats/bytes.hpp"
#include "formats/riscos/file_type.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc {

struct Entry {
    std::string name;        ///< As its own machine knew it: without any type suffix.
    std::string stored_name; ///< As the volume holds it.
    bool is_folder = false;
    std::optional<riscos::FileType> file_type;

    /// For volumes that have nowhere but the name to keep a file's type.
    static Entry from_host_name(std::string stored_name, bool is_folder);
};

/// A read-only folder of files and further folders, wherever it is kept. Every loader reads
/// through one, and so never learns where that is. Failures throw InputError.
class Volume {
public:
    Volume() = default;
    Volume(const Volume&) = delete;
    Volume& operator=(const Volume&) = delete;
    virtual ~Volume() = default;

    /// The folder's own name, such as "!World".
    virtual std::string name() const = 0;
    /// Sorted by stored name.
    virtual std::vector<Entry> entries() const = 0;
    virtual Bytes read(const Entry& file) const = 0;
    virtual std::unique_ptr<Volume> open(const Entry& folder) const = 0;

    /// The entry called `name`, in any letter case, with or without its type suffix.
    std::optional<Entry> find(std::string_view name) const;
};

} // namespace coverdisc
