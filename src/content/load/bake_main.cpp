// Checks the built-in content, and writes it as the C++ source of what builtin.hpp declares, and as parts for the
// browser.

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>

#include "content/load/load.hpp"
#include "content/load/packs/archive.hpp"

namespace {

struct Part {
    std::string name;
    std::string bytes;
};

// See content/baked_parts.hpp. Those that every game reads are side by side.
std::vector<Part> parts_of(ark::Library library, std::string release_1) {
    std::vector<Part> parts{{"release_1", std::move(release_1)}};
    for (ark::Catalogue& catalogue : library.catalogues) {
        const std::string language{catalogue.language()};
        parts.insert(language == ark::core_language ? parts.end() : parts.begin(),
                     {"words_" + language, std::string{catalogue.block()}});
        catalogue = ark::Catalogue(language, {});
    }
    parts.push_back({"sources", ark::archive_of(library)});
    library.sources.clear();
    parts.push_back({"definitions", ark::bake(library)});
    return parts;
}

std::string as_literal(std::string_view bytes) {
    constexpr std::size_t bytes_a_line = 1024;
    std::string literal;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (i % bytes_a_line == 0) literal += "\"\n\"";
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?') literal += c;
        else literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return '"' + literal + '"';
}

// Each part is an array, since the linker would merge plain literals into one block.
std::string as_source(const std::vector<Part>& parts) {
    std::string arrays;
    std::string choices;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        arrays += fmt::format("constexpr char part_{}[] = {};\n", i, as_literal(parts[i].bytes));
        choices +=
            fmt::format("if (name == \"{}\") return {{part_{}, {}}};\n", parts[i].name, i, parts[i].bytes.size());
    }
    return "#include <string_view>\nnamespace ark {\n" + arrays +
           "std::string_view baked_part(std::string_view name) {\n" + choices + "return {};\n}\n}\n";
}

// For the page: see web/module/parts.hpp.
void write_parts(const std::filesystem::path& folder, const std::vector<Part>& parts) {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    for (const Part& part : parts) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(folder / part.name, std::ios::binary);
        file << part.bytes << std::flush;
    }
}

int bake_sources(std::span<char*> arguments) {
    if (arguments.size() != 3 && arguments.size() != 6) {
        fmt::print(stderr,
                   "usage: arkanum_bake CORE_FOLDER LOCALES_FOLDER [RELEASE_1_ARCHIVE OUTPUT.cpp PARTS_FOLDER]\n");
        return 2;
    }
    ark::Problems problems;
    const auto library = ark::load_core(arguments[1], arguments[2], problems);
    fmt::print(stderr, "{}", ark::describe(problems));
    if (!library) return 1;
    if (arguments.size() == 3) return 0;
    std::ostringstream release_1;
    release_1 << std::ifstream{arguments[3], std::ios::binary}.rdbuf();
    const std::vector<Part> parts = parts_of(*library, release_1.str());
    write_parts(arguments[5], parts);
    std::ofstream output{arguments[4], std::ios::binary};
    if (output << as_source(parts) << std::flush) return 0;
    fmt::print(stderr, "{}: cannot be written\n", arguments[4]);
    return 1;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        return bake_sources({arguments, static_cast<std::size_t>(count)});
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
