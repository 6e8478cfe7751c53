#include "app/record_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/output.hpp"
#include "base/strings.hpp"
#include "run/recording_lines.hpp"
#include "terminal/line_stream.hpp"
#include "text/unicode.hpp"

namespace ark::app {

namespace {

constexpr std::string_view record_lead = "# arkanum";

std::string shell_word(std::string_view word) {
    if (word.find_first_of(" \"'\\$`!#&()*;<>?[]{}|~") == std::string_view::npos) return text::printable(word);
    std::string quoted = "'";
    for (const char c : text::printable(word)) quoted += c == '\'' ? std::string(R"('"'"')") : std::string(1, c);
    return quoted + '\'';
}

std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> words;
    char quote = 0;
    bool between = true;
    for (const char c : line) {
        const bool parts = quote == 0 && (c == ' ' || c == '\t');
        if (std::exchange(between, parts) && !parts) words.emplace_back();
        if (parts) continue;
        if (quote == 0 && (c == '\'' || c == '"')) quote = c;
        else if (c == quote) quote = 0;
        else words.back() += c;
    }
    return words;
}

// The save folder is left out: it will have changed by the time the file is replayed.
std::string options_line(const Options& options) {
    std::string line(record_lead);
    const auto add = [&](std::string_view option, const std::optional<std::string>& value) {
        if (value) line += fmt::format(" {} {}", option, shell_word(*value));
    };
    add("--seed", std::to_string(options.seed.value_or(fixed_seed)));
    add("--lang", options.language);
    if (options.mode == ui::Mode::json || options.mode == ui::Mode::narrate)
        line += fmt::format(" --{}", name_of(*options.mode));
    for (const std::string& pack : options.packs) add("--pack", pack);
    add("--scenario", options.scenario);
    if (options.new_run) line += " --new";
    add("--class", options.class_key);
    add("--name", options.name);
    return line;
}

bool is_the_input(const std::string& path) {
    struct stat input{};
    struct stat file{};
    return fstat(STDIN_FILENO, &input) == 0 && stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
           input.st_dev == file.st_dev && input.st_ino == file.st_ino;
}

}  // namespace

RecordFile::RecordFile(std::string path, const Options& options) : path_(std::move(path)) {
    if (is_the_input(path_))
        throw FatalError(Status::bad_options, "--record would overwrite the file that is being read");
    file_ = run::disk::Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file_) error_ = errno;
    add(options_line(options));
    finish();
}

void RecordFile::add(std::string_view lines) {
    if (error_ == 0)
        error_ = terminal::write_all(file_.number(), std::string(lines) + (lines.ends_with('\n') ? "" : "\n"));
}

void RecordFile::finish() const {
    if (error_ != 0) throw FatalError(Problems{{{path_}, "cannot be written: " + error_text(error_)}});
}

std::optional<std::vector<std::string>> recorded_arguments(std::string_view text) {
    Lines lines(text);
    if (!lines.advance()) return std::nullopt;
    const std::string_view line = trimmed(lines.raw());
    if (line != record_lead && !line.starts_with(std::string(record_lead) + " --")) return std::nullopt;
    return shell_words(line.substr(record_lead.size()));
}

}  // namespace ark::app
