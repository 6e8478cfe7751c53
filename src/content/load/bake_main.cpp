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

std::string as_function(std::string_view name, std::string_view bytes) {
    constexpr std::size_t bytes_a_line = 1024;
    std::string literal;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (i % bytes_a_line == 0) literal += "\"\n\"";
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?') literal += c;
        else literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return fmt::format("std::string_view {}() {{ return {{\"{}\", {}}}; }}\n", name, literal, bytes.size());
}

// A page shows its title with the definitions and one language, and then fetches the rest: see web/module/parts.hpp.
void write_parts(const std::filesystem::path& folder, ark::Library library, std::string_view release_1) {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    const auto write = [&](std::string_view name, std::string_view bytes) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(folder / name, std::ios::binary);
        file << bytes << std::flush;
    };
    write("release_1", release_1);
    write("sources", ark::archive_of(library));
    for (ark::Catalogue& catalogue : library.catalogues) {
        const std::string language{catalogue.language()};
        write("words_" + language, catalogue.block());
        catalogue = ark::Catalogue(language, {});
    }
    library.sources.clear();
    write("definitions", ark::bake(library));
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
    write_parts(arguments[5], *library, release_1.str());
    std::ofstream output{arguments[4], std::ios::binary};
    output << "#include <string_view>\nnamespace ark {\n"
           << as_function("baked_library", ark::bake(*library)) << as_function("release_1_archive", release_1.str());
    if (output << "}\n" << std::flush) return 0;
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
