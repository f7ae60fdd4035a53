#include "formats/volumes/acorn/arc_member.hpp"

#include "formats/codecs/codecs.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/unpacking.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

constexpr std::string_view without_password = "; or it may need a --password";
constexpr std::string_view with_password = "; or the password is wrong";

bool has_width(const ArcMember& member) {
    return member.method == ArcMember::crunched || member.method == ArcMember::compressed;
}

Bytes decrypt(Bytes bytes, const ArcMember& member, const Bytes& password) {
    // ArcFS has no width byte, yet counts it.
    std::size_t place = has_width(member) && member.widest ? 1 : 0;
    for (std::uint8_t& byte : bytes) {
        byte ^= password[place++ % password.size()];
    }
    return bytes;
}

Bytes decode(ByteView packed, const ArcMember& member) {
    using namespace codecs;
    int widest = member.widest.value_or(0);
    if (has_width(member) && !member.widest && !packed.empty()) {
        widest = packed[0];
        packed = packed.subspan(1);
    }
    const std::size_t size = member.size;
    switch (member.method) {
    case ArcMember::stored_without_size:
    case ArcMember::stored:
        packed = packed.first(std::min(size, packed.size()));
        return {packed.begin(), packed.end()};
    case ArcMember::packed:
        return expand_runs(packed, size);
    case ArcMember::squeezed:
        return expand_runs(unsqueeze(packed, most_packed_runs(size)), size);
    case ArcMember::crunched:
        return expand_runs(expand_lzw(packed, most_packed_runs(size), widest), size);
    case ArcMember::squashed:
        return expand_lzw(packed, size, 13);
    case ArcMember::compressed:
        return expand_lzw(packed, size, widest);
    default:
        const bool is_hashed =
            member.method > ArcMember::squeezed && member.method < ArcMember::crunched;
        refuse(fmt::format("it is packed by ARC's method {} ({}), which is not supported{}",
                           member.method, is_hashed ? "early crunching" : "unknown",
                           is_hashed ? try_unar : ""));
    }
}

Source unpack(const Source& archive, const ArcMember& member, const std::string& password) {
    const Bytes packed = read_packed(archive, member.extent, member.size);
    // An archive may have plain members among the protected ones.
    Bytes key = riscos::to_latin1(password);
    for (int attempt = 0; attempt < 2 && !key.empty(); ++attempt) {
        Bytes bytes = decode(decrypt(packed, member, key), member);
        if (bytes.size() == member.size && (!member.crc || codecs::crc_arc(bytes) == member.crc)) {
            return Source{std::move(bytes)};
        }
        // The PC's ARC put it into capitals.
        for (std::uint8_t& code : key) {
            if (code >= 'a' && code <= 'z') {
                code -= 'a' - 'A';
            }
        }
    }
    const std::string_view advice = password.empty() ? without_password : with_password;
    Bytes bytes = decode(packed, member);
    require_size(bytes, member.size, "data", advice);
    if (member.crc) {
        require_checksum(codecs::crc_arc(bytes), *member.crc, "data", advice);
    }
    return Source{std::move(bytes)};
}

} // namespace

Fork ArcMember::fork(const Source& archive, const std::string& password) const {
    return {size, [archive, member = *this, password] { return unpack(archive, member, password); },
            crc.has_value()};
}

bool may_need_password(const Finding& fault) {
    return fault.message.find(without_password) != std::string::npos ||
           fault.message.find(with_password) != std::string::npos;
}

} // namespace coverdisc
