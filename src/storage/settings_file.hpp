#pragma once

#include "core/event.hpp"
#include "storage/save_file.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace coverdisc {

/// A program's settings, as JSON that people may type: keys are in any letter case, and any may be
/// left out. Whatever is wrong with it throws an InputError that names the key.
class SettingsFile {
public:
    /// Refuses other formats and newer versions. A blank file has no settings.
    SettingsFile(SaveFormat format, const StoredFile& file);
    SettingsFile(const SettingsFile&) = delete;
    SettingsFile& operator=(const SettingsFile&) = delete;
    ~SettingsFile();

    /// Null if it is left out.
    const nlohmann::ordered_json* find(const std::string& key) const;
    /// In lower case.
    std::optional<std::string> word(const std::string& key) const;
    bool is_on(const std::string& key, bool usual) const;
    /// A place in `words`.
    std::size_t one_of(const std::string& key, std::span<const char* const> words,
                       std::size_t usual) const;
    std::string text(const std::string& key) const;
    std::vector<std::string> texts(const std::string& key) const;
    [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

    void set(const std::string& key, const nlohmann::ordered_json& value);
    void turn(const std::string& key, bool on);
    /// With the keys that were never asked about, too.
    std::string write() const;

private:
    std::string spelling_of(const std::string& key) const;

    std::string name_;
    std::unique_ptr<nlohmann::ordered_json> json_;
};

} // namespace coverdisc
