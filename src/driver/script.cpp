#include "driver/script.hpp"

#include "core/overloaded.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/over_limit.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/typed.hpp"
#include "formats/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::host {
namespace {

constexpr std::array<std::string_view, 3> button_names{"select", "menu", "adjust"};
constexpr int farthest_point = 10'000;
constexpr int most_notches = 10'000;
constexpr int longest_wait = 1'000'000'000;

class Parser {
public:
    explicit Parser(std::string file) : file_(std::move(file)) {}

    Script parse(std::string_view text) {
        for (const std::string_view line : text::lines(text)) {
            ++line_number_;
            words_ = text::words(line);
            if (!words_.empty() && !text::equal_ignoring_case(words_[0], "key")) {
                words_ = text::words(line, " \t,");
            }
            if (!words_.empty() && !words_[0].starts_with('#')) {
                const auto verb_end = words_[0].data() + words_[0].size() - line.data();
                rest_ = line.substr(std::min<std::size_t>(verb_end + 1, line.size()));
                next_word_ = 1;
                parse_line(text::lower_case(words_[0]));
            }
        }
        return std::move(script_);
    }

private:
    void parse_line(const std::string& verb) {
        if (parse_text_verb(verb)) {
            return;
        }
        if (verb == "key") {
            add(event::KeyPressed{key()});
        } else if (verb == "wait") {
            script_.commands.emplace_back(
                Script::Wait{number("a count of frames", 0, longest_wait)});
        } else if (verb == "seed") {
            script_.seed = typed::number<std::uint64_t>(word("a seed"));
            if (!script_.seed) {
                fail("expected a seed: a whole number, 0 or more");
            }
        } else if (verb.find("\u00A0") != std::string::npos) {
            fail("it has a no-break space, as text from a web page may; type an ordinary one");
        } else if (!parse_mouse_verb(verb)) {
            fail(
                fmt::format("'{}' is not a verb; the verbs are key, type, click, drag, move, down, "
                            "up, wheel, paste, drop, wait, shot, state and seed",
                            verb));
        }
        if (has_argument()) {
            fail(fmt::format("'{}' is more than '{}' takes", words_[next_word_], verb));
        }
    }

    /// The verbs that take the rest of the line, spaces and all.
    bool parse_text_verb(const std::string& verb) {
        if (verb == "type") {
            for (const char32_t character :
                 text::decode(text::composed(std::string{text::trim_end(rest_)}))) {
                add(event::KeyPressed{Key::typing(character == U'\t' ? U' ' : character)});
            }
            add(event::KeyPressed{{KeyCode::enter}});
        } else if (verb == "paste") {
            add(event::Pasted{std::string{rest_}});
        } else if (verb == "drop") {
            script_.commands.emplace_back(Script::Input{Script::Drop{path()}});
        } else if (verb == "shot") {
            script_.commands.emplace_back(Script::Shot{path()});
        } else if (verb == "state") {
            script_.commands.emplace_back(Script::State{path()});
        } else {
            return false;
        }
        return true;
    }

    bool parse_mouse_verb(const std::string& verb) {
        if (verb == "move") {
            move_to(point());
        } else if (verb == "click" || verb == "drag") {
            move_to(point());
            const Point end = verb == "drag" ? point() : pointer_;
            const MouseButton pressed = button();
            add(event::ButtonDown{pointer_, pressed});
            if (end != pointer_) {
                move_to(end);
            }
            add(event::ButtonUp{pointer_, pressed});
        } else if (verb == "down" || verb == "up") {
            if (has_word() && typed::number<int>(words_[next_word_])) {
                move_to(point());
            }
            held_ = verb == "down" || has_argument() ? button() : held_;
            add(verb == "down" ? Event{event::ButtonDown{pointer_, held_}}
                               : Event{event::ButtonUp{pointer_, held_}});
        } else if (verb == "wheel") {
            const auto notches = [this] { return number("notches", -most_notches, most_notches); };
            const int up = notches();
            add(event::WheelTurned{up, has_argument() ? notches() : 0});
        } else {
            return false;
        }
        return true;
    }

    void add(Event event) { script_.commands.emplace_back(Script::Input{std::move(event)}); }

    void move_to(Point to) {
        pointer_ = to;
        add(event::PointerMoved{to});
    }

    bool has_word() const { return next_word_ < words_.size(); }
    /// For those that can be left out, where a # starts a comment.
    bool has_argument() const { return has_word() && !words_[next_word_].starts_with('#'); }

    std::string_view word(std::string_view what) {
        if (!has_word()) {
            fail(fmt::format("expected {} after '{}'", what, words_.back()));
        }
        return words_[next_word_++];
    }

    int number(std::string_view what, int least, int most) {
        const std::string_view digits = word(what);
        const auto value = typed::number<int>(digits);
        if (!value || *value < least || *value > most) {
            fail(fmt::format("expected {} from {} to {}, not '{}'", what, least, most, digits));
        }
        return *value;
    }

    Point point() {
        const int x = number("an x", -farthest_point, farthest_point);
        return {x, number("a y", -farthest_point, farthest_point)};
    }

    MouseButton button() {
        const std::string name = has_argument() ? text::lower_case(word("a button")) : "select";
        const auto found = std::ranges::find(button_names, name);
        if (found == button_names.end()) {
            fail(fmt::format("'{}' is not a button; they are select, menu and adjust", name));
        }
        return static_cast<MouseButton>(found - button_names.begin());
    }

    Key key() {
        const std::string_view name = word("a key");
        const auto parsed = parse_key(name);
        if (!parsed) {
            fail(fmt::format("'{}' is not a key; keys are named like a, Return, Up, F1 and Ctrl+S",
                             name));
        }
        return *parsed;
    }

    std::string path() {
        word("a file name");
        return std::string{typed::unquoted(rest_)};
    }

    [[noreturn]] void fail(std::string message) const {
        throw InputError(file_, fmt::format("line {}", line_number_), std::move(message));
    }

    std::string file_;
    Script script_;
    Point pointer_;
    MouseButton held_ = MouseButton::select;

    int line_number_ = 0;
    std::vector<std::string_view> words_;
    std::size_t next_word_ = 0;
    std::string_view rest_;
};

std::string button_line(std::string_view verb, MouseButton button) {
    return button == MouseButton::select
               ? std::string{verb}
               : fmt::format("{} {}", verb, button_names[static_cast<std::size_t>(button)]);
}

} // namespace

Script parse_script(std::string_view text, const std::string& file) {
    refuse_over_limit(text.size(), limits::small_file_size, "bytes", file);
    return Parser{file}.parse(read_typed_text(bytes_of(text), file));
}

std::string to_script_line(const Event& event) {
    return std::visit(
        Overloaded{
            [](const event::KeyPressed& e) { return "key " + to_string(e.key); },
            [](const event::PointerMoved& e) { return fmt::format("move {} {}", e.at.x, e.at.y); },
            [](const event::ButtonDown& e) { return button_line("down", e.button); },
            [](const event::ButtonUp& e) { return button_line("up", e.button); },
            [](const event::WheelTurned& e) {
                return e.right == 0 ? fmt::format("wheel {}", e.up)
                                    : fmt::format("wheel {} {}", e.up, e.right);
            },
            [](const event::Pasted& e) { return "paste " + e.text; },
            [](const event::Dropped& e) { return "drop " + e.name; },
            [](const auto&) { return std::string{}; },
        },
        event);
}

} // namespace coverdisc::host
