#include "cli/convert.hpp"

#include "cli/options.hpp"

#include <memory>

namespace coverdisc::cli {

Command convert_command() {
    const auto options = std::make_shared<ConvertOptions>();
    return {"convert",
            "Turn a file into another kind",
            {{required(text_option("IN", "TEXT", options->input, "A file or a map directory")),
              required(text_option("OUT", "TEXT", options->output, "What to write")),
              required(one_of(
                  "--as", {"risk-map"}, [options](std::size_t) { options->form = "risk-map"; },
                  "What to make, where OUT's ending cannot say")),
              flag("--force", options->force, "Replace what is already there")},
             access_options(options->access)},
            {"convert picture.png '!Map' --as risk-map"},
            [options] {
                convert_to_map(*options);
                return ExitStatus::done;
            }};
}

} // namespace coverdisc::cli
