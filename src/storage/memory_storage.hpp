#pragma once

#include "storage/storage.hpp"

#include <map>

namespace coverdisc {

/// Keeps files only for as long as it lasts, and answers at once.
class MemoryStorage final : public Storage {
public:
    void read(const effect::Read& request, Reply reply) override;
    void write(const effect::Write& request, Reply reply) override;

private:
    using Folder = std::map<std::string, StoredFile>;

    std::vector<StoredFile> list(const StorageFolder& folder) const;

    std::map<StorageFolder, Folder> folders_;
    /// It has no clock, so each write is dated a second after the last.
    std::int64_t writes_ = 0;
};

} // namespace coverdisc
