#include "app/files/record_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/input_files.hpp"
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
    add("--seed", std::to_string(options.seed.value_or(ui::fixed_seed)));
    add("--lang", options.language);
    if (options.mode == ui::Mode::json || options.mode == ui::Mode::narrate)
        line += fmt::format(" --{}", name_of(*options.mode));
    for (const std::string& pack : options.packs) add("--pack", pack);
    add("--scenario", options.scenario);
    if (options.new_run) line += " --new";
    add("--class", options.class_key);
    if (options.rank) add("--rank", std::to_string(*options.rank));
    add("--name", options.name);
    for (const auto& [part, words] : options.head_start) add(fmt::format("--{}", name_of(part)), words);
    if (options.traces) line += " --trace";
    return line;
}

// Stdout or stderr, if it is that very file.
std::optional<int> stream_to(const struct stat& file) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        if (struct stat own{}; fstat(stream, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino)
            return stream;
    return std::nullopt;
}

[[noreturn]] void refuse_to_record(const std::string& path, std::string_view why) {
    throw FatalError(Status::bad_options, fmt::format("--record will not overwrite {}, which {}", path, why));
}

}  // namespace

RecordFile::RecordFile(std::string path, const Options& options)
    : path_(std::move(path)), first_line_(options_line(options)) {
    struct stat old{};
    const bool exists = stat(path_.c_str(), &old) == 0;
    // A terminal or /dev/null can be read and written at once.
    if (exists && !S_ISCHR(old.st_mode) && InputFiles(options).contains(old)) refuse_to_record(path_, "the game reads");

    // Opened anew, a file that stdout goes to would be written from its start, over what stdout writes.
    const std::optional<int> stream = exists ? stream_to(old) : std::nullopt;
    holds_old_record_ = exists && !stream && (S_ISBLK(old.st_mode) || (S_ISREG(old.st_mode) && old.st_size > 0));
    if (holds_old_record_ && !file_starts_with(path_, std::string(record_lead) + " --"))
        refuse_to_record(path_, "is not a record");

    file_ = storage::Descriptor(stream ? fcntl(*stream, F_DUPFD_CLOEXEC, 0)
                                       : open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file_) error_ = errno;
    else if (!holds_old_record_) write(first_line_);
    throw_if_failed();
}

void RecordFile::add(std::string_view lines) {
    replace_old_record();
    write(lines);
}

void RecordFile::finish() {
    replace_old_record();
    throw_if_failed();
}

void RecordFile::replace_old_record() {
    if (!std::exchange(holds_old_record_, false)) return;
    if (ftruncate(file_.number(), 0) != 0) error_ = errno;
    write(first_line_);
}

void RecordFile::write(std::string_view lines) {
    if (error_ == 0)
        error_ = terminal::write_all(file_.number(), std::string(lines) + (lines.ends_with('\n') ? "" : "\n"));
}

void RecordFile::throw_if_failed() const {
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
