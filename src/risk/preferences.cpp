#include "risk/preferences.hpp"

#include "formats/findings.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/text.hpp"
#include "formats/typed.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::risk {
namespace {

constexpr const char* format_name = "coverdisc risk settings";
constexpr int format_version = 1;
constexpr std::array paces{"slow", "medium", "fast"};

/// Nothing but space and a byte order mark, as in a file that has only been touched.
bool is_blank(std::string_view contents) {
    using namespace std::string_view_literals;
    return contents.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv) == std::string_view::npos;
}

std::string word(const Json& value) {
    return text::lower_case(text::trim(as_typed(value)));
}

/// The file's JSON, whose keys may be in any case.
class Settings {
public:
    explicit Settings(const StoredFile& file) : name_(file.name) {
        if (!is_blank(file.contents)) {
            json_ = read_json(bytes_of(file.contents), file.name);
        }
        if (!json_.is_object()) {
            fail("", "it should be keys and values between { and }");
        }
        if (const Json* format = find("format");
            format != nullptr && word(*format) != format_name) {
            fail("format", std::string{"it should be \""} + format_name + '"');
        }
        if (const Json* version = find("version"); version != nullptr) {
            const auto number = typed::number<int>(word(*version));
            if (!number || *number > format_version) {
                fail("version", number ? "it is from a newer coverdisc" : "it should be a number");
            }
        }
    }

    Pace pace(Pace usual) const {
        const Json* value = find("pace");
        if (value == nullptr) {
            return usual;
        }
        const auto* found = std::ranges::find(paces, word(*value));
        if (found == paces.end()) {
            fail("pace", "it should be slow, medium or fast");
        }
        return static_cast<Pace>(found - paces.begin());
    }

    bool is_on(const std::string& key, bool usual) const {
        const Json* value = find(key);
        const auto truth = value != nullptr ? typed::boolean(word(*value)) : usual;
        if (!truth) {
            fail(key, "it should be on or off");
        }
        return *truth;
    }

    void set(const std::string& key, const Json& value) { json_[spelling_of(key)] = value; }
    std::string write() const { return json_.dump(1) + '\n'; }

private:
    std::string spelling_of(const std::string& key) const {
        for (const auto& item : json_.items()) {
            if (text::lower_case(text::trim(item.key())) == key) {
                return item.key();
            }
        }
        return key;
    }

    const Json* find(const std::string& key) const {
        const auto found = json_.find(spelling_of(key));
        return found != json_.end() ? &*found : nullptr;
    }

    [[noreturn]] void fail(const std::string& key, const std::string& cause) const {
        throw InputError(name_, key, cause);
    }

    std::string name_;
    Json json_ = Json::object();
};

} // namespace

Preferences read_preferences(const StoredFile& file) {
    const Settings settings{file};
    const Preferences usual;
    return {.pace = settings.pace(usual.pace),
            .patterns = settings.is_on("patterns", usual.patterns),
            .sound = settings.is_on("sound", usual.sound)};
}

std::string write_preferences(const Preferences& preferences, const StoredFile& file) {
    Settings settings{file};
    settings.set("format", format_name);
    settings.set("version", format_version);
    settings.set("pace", paces[static_cast<std::size_t>(preferences.pace)]);
    settings.set("patterns", preferences.patterns ? "on" : "off");
    settings.set("sound", preferences.sound ? "on" : "off");
    return settings.write();
}

} // namespace coverdisc::risk
