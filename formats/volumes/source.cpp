#include "formats/volumes/source.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/over_limit.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc {
namespace {

class Memory final : public Source::Medium {
public:
    explicit Memory(Bytes bytes) : bytes_(std::move(bytes)) {}

    void copy(std::uint64_t offset, std::span<std::uint8_t> into) const override {
        std::copy_n(bytes_.data() + offset, into.size(), into.data());
    }

private:
    Bytes bytes_;
};

class Joined final : public Source::Medium {
public:
    struct Part {
        std::uint64_t end = 0; ///< In the whole.
        Extent extent;
    };

    Joined(Source source, std::vector<Part> parts)
        : source_(std::move(source)), parts_(std::move(parts)) {}

    void copy(std::uint64_t offset, std::span<std::uint8_t> into) const override {
        for (auto part = std::ranges::upper_bound(parts_, offset, {}, &Part::end); !into.empty();
             ++part) {
            const std::uint64_t left = part->end - offset;
            const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(left, into.size()));
            source_.copy(part->extent.offset + part->extent.size - left, into.first(count));
            into = into.subspan(count);
            offset += count;
        }
    }

private:
    Source source_;
    std::vector<Part> parts_;
};

} // namespace

Source::Source(Bytes bytes) : extent_{0, bytes.size()} {
    medium_ = std::make_shared<Memory>(std::move(bytes));
}

Source::Source(std::shared_ptr<const Medium> medium, std::uint64_t size)
    : medium_(std::move(medium)), extent_{0, size} {}

Source Source::named(std::string name) const {
    Source renamed = *this;
    renamed.name_ = std::move(name);
    return renamed;
}

bool Source::holds(Extent part) const {
    return part.size == 0 || (part.offset <= size() && part.size <= size() - part.offset);
}

void Source::require(Extent part, std::string_view what) const {
    if (!holds(part)) {
        fail_at(part.offset,
                fmt::format("{} should be {} long, but is cut off at byte {}", what,
                            text::counted(static_cast<long long>(part.size), "byte"), size()));
    }
}

Source Source::slice(Extent part, std::string_view what) const {
    require(part, what);
    return clip(part);
}

Source Source::clip(Extent part) const {
    const std::uint64_t start = std::min(part.offset, size());
    Source clipped = *this;
    clipped.extent_ = {extent_.offset + start, std::min(part.size, size() - start)};
    return clipped;
}

Source Source::join(const std::vector<Extent>& parts, std::uint64_t size,
                    std::string_view what) const {
    std::vector<Joined::Part> used;
    std::uint64_t end = 0;
    for (Extent part : parts) {
        part.size = std::min(part.size, size - end);
        require(part, parts.size() > 1 ? fmt::format("a part of {}", what) : what);
        if (part.size > 0) {
            end += part.size;
            used.push_back({end, part});
        }
    }
    if (end < size || size > this->size()) {
        throw InputError(name_, "",
                         fmt::format("the disc has room for only {} of the {} bytes of {}",
                                     std::min(end, this->size()), size, what));
    }
    return Source{std::make_shared<Joined>(*this, std::move(used)), size}.named(name_);
}

void Source::copy(std::uint64_t offset, std::span<std::uint8_t> into) const {
    require({offset, into.size()}, "a piece");
    if (!into.empty()) {
        medium_->copy(extent_.offset + offset, into);
    }
}

Bytes Source::read(std::uint64_t limit) const {
    refuse_over_limit(size(), std::min<std::uint64_t>(limit, Bytes{}.max_size()), "bytes", name_);
    Bytes bytes(static_cast<std::size_t>(size()));
    copy(0, bytes);
    return bytes;
}

bool Source::has(std::uint64_t offset, std::string_view signature) const {
    const Extent part{offset, signature.size()};
    return holds(part) && text::view_of(clip(part).read()) == signature;
}

void Source::fail_at(std::uint64_t offset, std::string message) const {
    throw InputError(name_, fmt::format("byte {}", offset), std::move(message));
}

} // namespace coverdisc
