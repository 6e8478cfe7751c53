#pragma once

#include "app/options.hpp"
#include "storage/files.hpp"

// `--record`: a comment line with the options that replay the file, then the lines that the loop read.
namespace ark::app {

class RecordFile {
public:
    // The options' seed and language must be settled. Throws if the path is an input, or a file that is not a record.
    // An earlier record stays until the first line is played or the game ends well, so a failed start costs nothing.
    RecordFile(std::string path, const Options& options);

    // Each is written at once, so a crash leaves the lines that led to it.
    void add(std::string_view lines);
    // Throws if any write has failed.
    void finish();

private:
    void replace_old_record();
    void write(std::string_view lines);
    void throw_if_failed() const;

    std::string path_;
    std::string first_line_;
    storage::Descriptor file_;
    bool holds_old_record_ = false;
    int error_ = 0;
};

// The arguments on such a file's first line; none if it has no such line.
std::optional<std::vector<std::string>> recorded_arguments(std::string_view text);

}  // namespace ark::app
