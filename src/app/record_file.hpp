#pragma once

#include "app/options.hpp"
#include "run/disk.hpp"

// `--record`: a comment line with the options that replay the file, then the lines that the loop read.
namespace ark::app {

class RecordFile {
public:
    // The options' seed and language must be settled.
    RecordFile(std::string path, const Options& options);

    // Each is written at once, so a crash leaves the lines that led to it.
    void add(std::string_view lines);
    // Throws if any write has failed.
    void finish() const;

private:
    std::string path_;
    run::disk::Descriptor file_;
    int error_ = 0;
};

// The arguments on such a file's first line; none if it has no such line.
std::optional<std::vector<std::string>> recorded_arguments(std::string_view text);

}  // namespace ark::app
