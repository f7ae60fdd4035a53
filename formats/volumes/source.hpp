#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/limits.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc {

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// A run of bytes that is read only where it is wanted: a file, part of one, or parts joined. It is
/// cheap to copy. Asking for what is not there throws an InputError, which says `what` was wanted.
class Source {
public:
    /// Where the bytes really are. It is never asked for any beyond the source's size.
    class Medium {
    public:
        virtual ~Medium() = default;
        virtual void copy(std::uint64_t offset, std::span<std::uint8_t> into) const = 0;
    };

    Source() = default;
    explicit Source(Bytes bytes);
    Source(std::shared_ptr<const Medium> medium, std::uint64_t size);

    std::uint64_t size() const { return extent_.size; }
    /// For errors.
    const std::string& name() const { return name_; }
    Source named(std::string name) const;

    bool holds(Extent part) const;
    Source slice(Extent part, std::string_view what) const;
    /// As much of `part` as there is.
    Source clip(Extent part) const;
    /// The first `size` bytes of `parts`, end to end.
    Source join(const std::vector<Extent>& parts, std::uint64_t size, std::string_view what) const;

    void copy(std::uint64_t offset, std::span<std::uint8_t> into) const;
    Bytes read(std::uint64_t limit = limits::file_size) const;
    bool has(std::uint64_t offset, std::string_view signature) const;

    [[noreturn]] void fail_at(std::uint64_t offset, std::string message) const;

private:
    void require(Extent part, std::string_view what) const;

    std::shared_ptr<const Medium> medium_;
    Extent extent_;
    std::string name_;
};

} // namespace coverdisc
