#include "formats/codecs/deflate.hpp"

#include "formats/base/text.hpp"
#include "formats/codecs/codecs.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>

namespace coverdisc::codecs {
namespace {

constexpr int bare_stream = -MAX_WBITS;
constexpr int zlib_stream = MAX_WBITS;
constexpr int gzip_stream = MAX_WBITS + 16;

/// libdeflate is three times as fast as zlib, but must be told the size, and says nothing of what
/// it had unpacked before a fault. Nothing unless the stream is sound, and is all of `packed`.
std::optional<Bytes> unpack_whole(ByteView packed, std::size_t size,
                                  decltype(&libdeflate_gzip_decompress_ex) unpack) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!state) {
        throw std::bad_alloc{};
    }
    Bytes bytes(std::min(size, packed.size() * best_deflate_ratio));
    std::size_t used = 0;
    const bool is_whole = !bytes.empty() &&
                          unpack(state.get(), packed.data(), packed.size(), bytes.data(),
                                 bytes.size(), &used, nullptr) == LIBDEFLATE_SUCCESS &&
                          used == packed.size() && bytes.size() == size;
    return is_whole ? std::optional{std::move(bytes)} : std::nullopt;
}

Gunzipped run_zlib(ByteView packed, int kind, std::size_t expected, std::size_t limit) {
    z_stream stream{};
    if (inflateInit2(&stream, kind) != Z_OK) {
        throw std::bad_alloc{};
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> release{&stream, inflateEnd};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());

    // With a byte to spare, zlib can tell the end of a stream from a full buffer.
    Bytes bytes(std::min({expected, limit, packed.size() * best_deflate_ratio}) + 1);
    std::size_t size = 0;
    int status = Z_OK;
    while (status == Z_OK && size <= limit) {
        if (size == bytes.size()) {
            bytes.resize(std::min(2 * size, limit + 1));
        }
        stream.next_out = bytes.data() + size;
        stream.avail_out = static_cast<uInt>(bytes.size() - size);
        status = ::inflate(&stream, Z_NO_FLUSH);
        size = bytes.size() - stream.avail_out;
        if (status == Z_STREAM_END && kind == gzip_stream &&
            text::view_of(packed.last(stream.avail_in)).starts_with("\x1F\x8B")) {
            status = inflateReset(&stream);
        }
    }
    bytes.resize(std::min(size, limit));
    std::string fault;
    if (size > limit) {
        fault = fmt::format("it unpacks to over the limit of {} bytes", limit);
    } else if (status != Z_STREAM_END) {
        fault = stream.msg == nullptr ? "it is cut short"
                                      : fmt::format("it is damaged: {}", stream.msg);
    }
    return {std::move(bytes), fault, packed.size() - stream.avail_in, status == Z_BUF_ERROR};
}

} // namespace

Bytes inflate(ByteView packed, std::size_t size) {
    auto whole = unpack_whole(packed, size, libdeflate_deflate_decompress_ex);
    return whole ? std::move(*whole) : run_zlib(packed, bare_stream, size, size).bytes;
}

Bytes deflate(ByteView bytes) {
    constexpr int default_memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, bare_stream, default_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> release{&stream, deflateEnd};
    Bytes packed(deflateBound(&stream, bytes.size()));
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    ::deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

Bytes deflate_zlib_quickly(ByteView bytes) {
    // Making one takes as long as packing a small picture.
    thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>
        state{libdeflate_alloc_compressor(1), libdeflate_free_compressor};
    if (!state) {
        throw std::bad_alloc{};
    }
    Bytes packed(libdeflate_zlib_compress_bound(state.get(), bytes.size()));
    packed.resize(libdeflate_zlib_compress(state.get(), bytes.data(), bytes.size(), packed.data(),
                                           packed.size()));
    return packed;
}

Gunzipped inflate_zlib(ByteView packed, std::size_t limit) {
    return run_zlib(packed, zlib_stream, limit, limit);
}

Gunzipped gunzip(ByteView packed, std::size_t limit) {
    // It ends with its size, unless it is cut short: then that is noise, and must not cost much.
    std::size_t stated = 0;
    for (std::size_t i = 1; i <= std::min<std::size_t>(4, packed.size()); ++i) {
        stated = stated << 8 | packed[packed.size() - i];
    }
    const std::size_t expected = std::min({stated, packed.size() * 16, limit});
    if (expected == stated) {
        if (auto whole = unpack_whole(packed, stated, libdeflate_gzip_decompress_ex)) {
            return {.bytes = std::move(*whole), .bytes_read = packed.size()};
        }
    }
    return run_zlib(packed, gzip_stream, expected, limit);
}

} // namespace coverdisc::codecs
