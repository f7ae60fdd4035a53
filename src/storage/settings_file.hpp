#pragma once

#include "core/event.hpp"
#include "formats/modern/json_input.hpp"

#include <span>
#include <string>

namespace coverdisc {

/// A program's settings, any of which may be left out. Whatever is wrong with the file throws an
/// InputError that names the key.
class SettingsFile {
public:
    /// A blank file has no settings.
    SettingsFile(JsonFormat format, const StoredFile& file);

    std::optional<JsonInput> find(const std::string& key) const { return given_.find(key); }
    /// In lower case.
    std::string word(const std::string& key, const std::string& usual) const;
    bool is_on(const std::string& key, bool usual) const;
    /// An index into `words`.
    std::size_t one_of(const std::string& key, std::span<const char* const> words,
                       std::size_t usual) const;
    std::string text(const std::string& key) const;
    std::vector<std::string> texts(const std::string& key) const;

    void set(const std::string& key, const Json& value) { written_[key] = value; }
    void turn(const std::string& key, bool on) { set(key, on ? "on" : "off"); }
    /// What has been set, and then whatever else the file had.
    std::string write() const;

private:
    JsonInput given_;
    JsonObject written_;
};

} // namespace coverdisc
