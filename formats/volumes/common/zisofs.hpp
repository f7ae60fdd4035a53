// Linux's compression of single files on a CD-ROM: a header, a table, and blocks packed by zlib.
#pragma once

#include "formats/volumes/entry.hpp"

namespace coverdisc {

/// `size` is what the file's `ZF` entry says that it unpacks to.
Fork zisofs_fork(const Fork& packed, std::uint32_t size);

} // namespace coverdisc
