#pragma once

#include <compare>
#include <string>
#include <vector>

// Mistakes in the files that people write, and where they stand.
namespace ark {

// Lines and columns count from 1; a line of 0 means the file as a whole.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;

    bool operator==(const Location&) const = default;
};

// Something wrong in a file that a person wrote.
struct Problem {
    Location at;
    std::string cause;
    std::string excerpt{};  // Lines that show the place, each with its line end.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

// `FILE:LINE:COLUMN`
std::string describe(const Location& location);
// `FILE:LINE:COLUMN: cause`, on one line, with control characters spelt out.
std::string describe(const Problem& problem);
// One line for each and then its excerpt, by file and position, without repeats.
std::string describe(Problems problems);

}  // namespace ark
