#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/strings.hpp"
#include "script/library/help.hpp"
#include "script/promises.hpp"
#include "script/random_program.hpp"
#include "support/catch.hpp"

namespace ark::script::trial {
namespace {

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

// `' => text` is a line that is printed, and `' error COLUMN: cause` an error on the comment's own line.
std::string expected_of(std::string_view script) {
    std::string printed;
    std::string errors;
    for (Lines lines(script); lines.advance();) {
        const std::string_view line = lines.raw();
        if (const std::size_t at = line.find("' =>"); at != std::string_view::npos)
            printed.append(trimmed(line.substr(at + 4))) += '\n';
        if (const std::size_t at = line.find("' error "); at != std::string_view::npos)
            errors.append("error " + std::to_string(lines.number()) + ':').append(line.substr(at + 8)) += '\n';
    }
    return printed + errors;
}

std::string as_from_windows(std::string_view script) {
    std::string changed = "\xef\xbb\xbf";
    for (Lines lines(script); lines.advance();) {
        std::string line(lines.raw());
        for (std::size_t i = 0; i < line.size() && line[i] == ' '; ++i) line[i] = '\t';
        changed += line + "\r\n";
    }
    return changed;
}

TEST_CASE("scripts give what their comments say") {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(ARKANUM_SOURCE_DIR "/tests/script/scripts")) {
        INFO(file.path().filename());
        const std::string script = contents_of(file.path());
        const std::string expected = expected_of(script);
        CHECK(!expected.empty());
        CHECK(transcript_of(script) == expected);
        CHECK(transcript_of(as_from_windows(script)) == expected);
        CHECK(broken_by_script(script).empty());
        ++count;
    }
    CHECK(count >= 8);
}

TEST_CASE("random programs do the same when optimised, listed, and saved and loaded at every wait") {
    constexpr int count = 150;
    int finished = 0;
    int failed = 0;
    int waits = 0;
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        const std::string script = RandomProgram(seed).text();
        INFO("seed " << seed << '\n' << script);
        const Built built = compiled(script);
        const std::string fault = errors_of(built) + broken_by_script(script);
        INFO(fault);
        REQUIRE(fault.empty());
        const Ending ending = run_through(built.program);
        finished += ending.cause.empty() ? 1 : 0;
        failed += !ending.cause.empty() && !ending.met_limit() ? 1 : 0;
        waits += ending.waits;
    }
    CHECK(finished > count / 2);
    CHECK(failed > count / 50);
    CHECK(waits > count);
}

TEST_CASE("every built-in has a summary, and an example that prints what it says") {
    for (std::size_t index = 0; index < standard_library().size(); ++index) {
        const Builtin& builtin = standard_library()[index];
        INFO(builtin.name);
        const Doc doc = doc_of(builtin);
        CHECK(!doc.summary.empty());
        CHECK(doc.example.find(builtin.name) != std::string::npos);
        for (const auto& [name, meaning] : doc.parameters)
            CHECK(std::ranges::count(builtin.parameters, name, &Parameter::name) == 1);
        std::string expected;
        for (Lines lines(doc.example); lines.advance();)
            if (const std::size_t at = lines.raw().find(" ' "); at != std::string_view::npos)
                expected.append(lines.raw().substr(at + 3)) += '\n';
        CHECK(transcript_of(doc.example) == expected);
    }
}

TEST_CASE("the examples of the guide give what their comments say") {
    const std::string guide = contents_of(ARKANUM_SOURCE_DIR "/docs/authors/scripts.md");
    constexpr std::string_view opening = "```basic\n";
    int count = 0;
    for (std::size_t at = 0; (at = guide.find(opening, at)) != std::string::npos; ++count) {
        at += opening.size();
        const std::string example = guide.substr(at, guide.find("```", at) - at);
        CHECK(transcript_of(example) == expected_of(example));
    }
    CHECK(count > 0);
}

}  // namespace
}  // namespace ark::script::trial
