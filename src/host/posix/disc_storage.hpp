#pragma once

#include "storage/memory_storage.hpp"

namespace coverdisc::host {

/// Keeps data under XDG_DATA_HOME/coverdisc, and settings under XDG_CONFIG_HOME/coverdisc. It
/// answers at once.
class DiscStorage final : public Storage {
public:
    enum class Settings { on_disc, in_memory };

    explicit DiscStorage(Settings settings = Settings::in_memory) : settings_(settings) {}

    void read(const effect::Read& request, Reply reply) override;
    void write(const effect::Write& request, Reply reply) override;

private:
    bool is_in_memory(const StorageFolder& folder) const {
        return folder.area == StorageFolder::Area::settings && settings_ == Settings::in_memory;
    }

    Settings settings_;
    MemoryStorage memory_;
};

} // namespace coverdisc::host
