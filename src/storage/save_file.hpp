#pragma once

#include "core/event.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc {

struct SaveFormat {
    std::string_view name;
    int version = 1;
};

/// A saved game's JSON: a format, a version, and fields of text. Whatever is wrong with one that
/// is being read throws an InputError that names the field.
class SaveFile {
public:
    /// Starts an empty one.
    explicit SaveFile(SaveFormat format);
    /// Reads one, refusing other formats and newer versions.
    SaveFile(SaveFormat format, const StoredFile& file);
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;
    ~SaveFile();

    void set(const std::string& key, const std::string& text);
    void set(const std::string& key, const std::vector<std::string>& lines);
    /// Kept as text, since many JSON readers round anything over 53 bits.
    void set(const std::string& key, std::uint64_t number);
    std::string write() const;

    bool has(const std::string& key) const;
    std::string text(const std::string& key) const;
    std::vector<std::string> lines(const std::string& key) const;
    std::uint64_t number(const std::string& key) const;

    [[noreturn]] void fail(std::string where, std::string message) const;

private:
    template <class Value>
    Value field(const std::string& key) const;

    std::string name_;
    std::unique_ptr<nlohmann::ordered_json> json_;
};

} // namespace coverdisc
