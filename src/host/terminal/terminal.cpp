#include "host/terminal/terminal.hpp"

#include "driver/dispatcher.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "host/posix/platform.hpp"
#include "ui/wrap.hpp"

#include <iostream>

#include <stdexcept>

namespace coverdisc::host {
namespace {

constexpr const char* prompt = "> ";
constexpr int widest = 80;

constexpr const char* bold = "\x1B[1m";
constexpr const char* inverse = "\x1B[7m";
constexpr const char* plain = "\x1B[0m";

int columns() {
    return std::min(widest, platform::terminal_width().value_or(widest));
}

void show(const std::string& text, const std::set<std::string>& headings) {
    for (const std::string_view line : text::lines(text)) {
        const bool is_heading = headings.contains(std::string{text::trim(line)});
        for (const std::string& row :
             ui::wrap(text::printable(text::expand_tabs(line)), columns())) {
            std::cout << (is_heading ? bold + row + plain : row) << '\n';
        }
    }
}

/// It goes over the prompt, and scrolls with the rest, so that the terminal's scrollback works.
void show_status(const std::pair<std::string, std::string>& status) {
    const std::string right = ui::shortened(status.second, columns() - 2);
    const int room = columns() - 2 - text::length(right);
    const std::string left = ui::shortened(text::printable(status.first), room - 1);
    std::cout << inverse << ' ' << left << std::string(std::max(0, room - text::length(left)), ' ')
              << right << ' ' << plain << '\n';
}

/// Commands from a file or a pipe, with any line ends. It never waits for more than one line.
class Pipe {
public:
    /// Echoes the command, so that the output reads as a game did.
    std::optional<std::string> read_line() {
        std::cout << prompt << std::flush;
        std::string raw;
        char c = 0;
        while (next(c) && c != '\r' && c != '\n') {
            raw.append(raw.size() < limits::terminal_line ? 1 : 0, c);
        }
        raw.resize(unpadded(raw).size());
        if (!std::cin && raw.empty()) {
            return std::nullopt;
        }
        std::string line = text::repaired(to_utf8(bytes_of(raw), Encoding::utf8));
        std::cout << text::printable(line) << '\n';
        return line;
    }

private:
    /// Passes over the LF after a CR.
    bool next(char& c) {
        if (std::cin.get(c) && c == '\n' && previous_ == '\r') {
            std::cin.get(c);
        }
        previous_ = c;
        return static_cast<bool>(std::cin);
    }

    char previous_ = 0;
};

} // namespace

bool is_interactive() {
    return platform::is_terminal(stdin) && platform::is_terminal(stdout);
}

void run_in_terminal(Conversation& conversation, Storage& storage) {
    platform::survive_closed_pipes();
    // A person's game is saved after every turn, but one from a pipe only on closing.
    if (!is_interactive()) {
        platform::end_input_on_interruption();
        platform::treat_hang_up_as_terminate();
    }
    Dispatcher dispatcher{storage, [&](const Event& event) { return conversation.step(event); }};
    const bool is_styled = is_interactive() && platform::has_escape_codes();
    const auto complete = [&](std::string_view line) { return conversation.completions(line); };
    const auto send = [&](const Event& event) {
        dispatcher.deliver_with_answers(event);
        show(conversation.take_text(),
             is_styled ? conversation.headings() : std::set<std::string>{});
    };

    Pipe pipe;
    send(event::Started{});
    while (!dispatcher.was_asked_to_quit() && !platform::was_interrupted() && std::cout) {
        std::cout << '\n';
        if (is_styled) {
            show_status(conversation.status());
        }
        std::cout << std::flush;
        const auto line =
            is_interactive() ? platform::edit_line(prompt, complete) : pipe.read_line();
        if (!line || platform::was_interrupted()) {
            std::cout << '\n';
            break;
        }
        send(event::LineEntered{text::composed(*line)});
    }
    send(event::Closing{});
    dispatcher.require_saved();
    if (!std::cout.flush()) {
        throw std::runtime_error("standard output cannot be written");
    }
}

} // namespace coverdisc::host
