#include "formats/volumes/fields.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc {

Fields::Fields(const Source& source, Extent part, std::string_view what)
    : whole_(std::make_shared<Whole>(
          Whole{source.slice(part, what).read(), part.offset, source.name(), std::string{what}})),
      view_(whole_->bytes) {}

Fields Fields::part(std::size_t at, std::size_t count) const {
    Fields smaller = *this;
    smaller.view_ = bytes(at, count);
    return smaller;
}

Fields Fields::from(std::size_t at) const {
    return part(at, size() - std::min(at, size()));
}

ByteView Fields::bytes(std::size_t at, std::size_t count) const {
    if (at > size() || count > size() - at) {
        fail_at(std::min(at, size()),
                fmt::format("{} is damaged: a field runs past its end", whole_->what));
    }
    return view_.subspan(at, count);
}

bool Fields::has(std::size_t at, std::string_view signature) const {
    return at <= size() && text::view_of(view_.subspan(at)).starts_with(signature);
}

std::uint32_t Fields::little_endian(std::size_t at, std::size_t count) const {
    std::uint32_t value = 0;
    for (const ByteView field = bytes(at, count); count-- > 0;) {
        value = value << 8 | field[count];
    }
    return value;
}

std::uint32_t Fields::big_endian(std::size_t at, std::size_t count) const {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes(at, count)) {
        value = value << 8 | byte;
    }
    return value;
}

std::uint64_t Fields::u64_le(std::size_t at) const {
    return std::uint64_t{u32_le(at + 4)} << 32 | u32_le(at);
}

void Fields::fail_at(std::size_t at, std::string message) const {
    const std::uint64_t offset = whole_->offset + (view_.data() - whole_->bytes.data()) + at;
    throw InputError(whole_->file, fmt::format("byte {}", offset), std::move(message));
}

} // namespace coverdisc
