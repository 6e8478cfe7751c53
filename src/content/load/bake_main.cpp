// Checks the built-in content, and writes it as the C++ source of baked_library().

#include <fmt/format.h>

#include <fstream>
#include <span>

#include "content/load/load.hpp"

namespace {

std::string as_source(std::string_view bytes) {
    constexpr std::size_t bytes_a_line = 1024;
    std::string literal;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (i % bytes_a_line == 0) literal += "\"\n\"";
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?') literal += c;
        else literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return fmt::format(
        "#include <string_view>\nnamespace ark {{\nstd::string_view baked_library() {{ return {{\"{}\", {}}}; }}\n}}\n",
        literal, bytes.size());
}

int bake_sources(std::span<char*> arguments) {
    if (arguments.size() != 3 && arguments.size() != 4) {
        fmt::print(stderr, "usage: arkanum_bake CORE_FOLDER LOCALES_FOLDER [OUTPUT.cpp]\n");
        return 2;
    }
    ark::Problems problems;
    const auto library = ark::load_core(arguments[1], arguments[2], problems);
    fmt::print(stderr, "{}", ark::describe(problems));
    if (!library) return 1;
    if (arguments.size() == 3) return 0;
    std::ofstream output{arguments[3], std::ios::binary};
    if (output << as_source(ark::bake(*library)) << std::flush) return 0;
    fmt::print(stderr, "{}: cannot be written\n", arguments[3]);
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
