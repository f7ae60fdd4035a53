#include "support/encodings.hpp"

#include <iconv.h>

#include <stdexcept>

namespace coverdisc::test {

std::string encoded(std::string utf8, const std::string& encoding) {
    std::string bytes(4 * utf8.size() + 4, '\0');
    char* from = utf8.data();
    char* to = bytes.data();
    std::size_t unread = utf8.size();
    std::size_t room = bytes.size();
    iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread > 0) {
        throw std::invalid_argument(encoding + " cannot hold: " + utf8);
    }
    bytes.resize(bytes.size() - room);
    return bytes;
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

} // namespace coverdisc::test
