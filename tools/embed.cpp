// Writes the C++ that builds a folder's subfolders into the program: embed FOLDER OUTPUT.cpp

#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <stdexcept>

namespace {

namespace fs = std::filesystem;

/// Sorted, so that the same files always give the same program.
std::set<fs::path> files_in_subfolders(const fs::path& root) {
    std::set<fs::path> files;
    for (const auto& item : fs::recursive_directory_iterator{root}) {
        const fs::path relative = item.path().lexically_relative(root);
        if (item.is_regular_file() && relative.has_parent_path()) {
            files.insert(relative);
        }
    }
    return files;
}

void write_bytes(std::ostream& out, const fs::path& path) {
    std::ifstream in{path, std::ios::binary};
    if (!in) {
        throw std::runtime_error("cannot read " + path.string());
    }
    int count = 0;
    for (std::istreambuf_iterator<char> byte{in}, end; byte != end; ++byte) {
        out << (count++ % 32 == 0 ? "\n" : "") << int{static_cast<unsigned char>(*byte)} << ',';
    }
}

void embed(const fs::path& root, const fs::path& output) {
    std::ofstream out{output};
    std::ostringstream table;
    out << "#include \"roms-free/roms.hpp\"\nnamespace coverdisc::roms {\n";
    int index = 0;
    for (const fs::path& file : files_in_subfolders(root)) {
        // C++ has no empty arrays, so each has a spare byte.
        out << "const std::uint8_t file" << index << "[] = {";
        write_bytes(out, root / file);
        out << "0};\n";
        table << '{' << std::quoted(file.generic_string()) << ", {file" << index << ", "
              << fs::file_size(root / file) << "}},\n";
        ++index;
    }
    out << "constexpr EmbeddedFile table[] = {\n"
        << table.str() << "};\nstd::span<const EmbeddedFile> files() { return table; }\n}\n";
    if (!out.flush()) {
        throw std::runtime_error("cannot write " + output.string());
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: embed FOLDER OUTPUT.cpp\n";
        return 2;
    }
    try {
        embed(argv[1], argv[2]);
    } catch (const std::exception& error) {
        std::cerr << "embed: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
