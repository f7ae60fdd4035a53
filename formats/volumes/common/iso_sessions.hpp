// The sessions of a CD-ROM. Each adds a whole new tree of directories, which may point back into
// the earlier ones. Addresses count from the start of the disc, but an image may start at a later
// session, and usually leaves out the gaps between them.
#pragma once

#include "formats/volumes/fields.hpp"

#include <optional>
#include <vector>

namespace coverdisc::iso {

inline constexpr std::uint64_t sector_size = 2048;
inline constexpr std::uint64_t first_descriptor = 16 * sector_size;

/// A volume descriptor. High Sierra, the draft of ISO 9660, has the same fields further on.
struct Descriptor {
    enum Kind : unsigned { primary = 1, supplementary = 2, last = 255 };

    Fields fields;
    bool is_high_sierra = false;

    /// Nothing if there is none at that place.
    static std::optional<Descriptor> read(const Source& image, std::uint64_t at);

    unsigned kind() const { return fields.u8(shifted(0)); }
    ByteView title() const { return fields.bytes(shifted(40), 32); }
    std::uint64_t volume_size() const { return fields.u32_le(shifted(80)) * sector_size; }
    unsigned block_size() const { return fields.u16_le(shifted(128)); }
    bool is_joliet() const { return kind() == supplementary && fields.has(88, "%/"); }
    /// The root directory's record.
    Fields root() const { return fields.part(is_high_sierra ? 180 : 156, 34); }

private:
    std::size_t shifted(std::size_t at) const { return is_high_sierra ? at + 8 : at; }
};

/// Those of the session that `track` starts with, up to the mark that ends them.
std::vector<Descriptor> read_descriptors(const Source& track);
std::optional<Descriptor> primary_descriptor(const Source& track);

/// The address on the disc, in bytes, of the session that `track` starts with. It is found from
/// where the root directory is and where it says it is. Nothing if there is no root.
std::optional<std::uint64_t> session_address(const Source& track);

class Sessions {
public:
    /// Finds those that follow the one at the start of `whole`.
    explicit Sessions(Source whole);

    const Source& image() const { return image_; }
    std::size_t count() const { return sessions_.size(); }
    /// The image from the start of the last session, whose descriptors are the ones in force.
    Source last() const;
    /// Whether the image goes on after that session with something that is not blank.
    bool has_more_data() const { return has_more_data_; }

    /// Where a range of the disc's addresses is in the image. Throws InputError if it is left out.
    Extent in_image(Extent addresses) const;
    Fields read(Extent addresses, std::string_view what) const;

private:
    struct Session {
        std::uint64_t address = 0;
        std::uint64_t offset = 0; ///< In the image.
    };

    std::optional<Session> find_next();

    Source image_;
    std::vector<Session> sessions_;
    bool has_more_data_ = false;
};

} // namespace coverdisc::iso
