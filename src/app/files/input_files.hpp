#pragma once

#include <sys/stat.h>

#include <set>
#include <string>
#include <utility>

#include "app/options.hpp"

// What must be known before writing to a path that the user named: is it read, and what does it hold?
namespace ark::app {

// The files that the program reads with these options, under whatever name or link: stdin, the scenario,
// the settings, and those of all given and installed packs.
class InputFiles {
public:
    explicit InputFiles(const Options& options);

    bool contains(const struct stat& file) const { return files_.contains({file.st_dev, file.st_ino}); }

private:
    void add(const std::string& path);

    std::set<std::pair<dev_t, ino_t>> files_;
};

// Whether that regular file begins so, a BOM aside.
bool file_starts_with(const std::string& path, std::string_view start);

}  // namespace ark::app
