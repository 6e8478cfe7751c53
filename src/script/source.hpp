#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The text of a script or a listing, and the mistakes found in it.
namespace ark::script {

// A byte's place in the text. Lines and columns are worked out only when something is wrong.
using Offset = std::uint32_t;

inline constexpr std::size_t longest_source = std::size_t{16} << 20;
// Past this many, the rest go unreported.
inline constexpr std::size_t most_mistakes = 100;

struct Source {
    std::string file;
    std::string text;
};

struct Mistake {
    Offset at = 0;
    std::string cause;
};

class Mistakes {
public:
    void add(Offset at, std::string cause) {
        if (!full()) list_.push_back({at, std::move(cause)});
    }
    bool empty() const { return list_.empty(); }
    bool full() const { return list_.size() >= most_mistakes; }
    // In the order of the text, and one for each place.
    std::vector<Mistake> sorted() const;

private:
    std::vector<Mistake> list_;
};

// Adds a mistake unless the text is UTF-8, and short enough.
bool check_readable(const Source& source, Mistakes& mistakes);

// Counted from 1, and in characters.
struct Position {
    int line = 1;
    int column = 1;
};

Position position_of(const Source& source, Offset at);
// The line, and then a caret under the place.
std::string excerpt_of(const Source& source, Offset at);

// `FILE:LINE:COLUMN`
std::string describe(const Source& source, Offset at);
// `FILE:LINE:COLUMN: cause`, and then the excerpt.
std::string describe(const Source& source, const Mistake& mistake);
std::string describe(const Source& source, const Mistakes& mistakes);

// `1 argument`, `2 arguments`
std::string counted(std::uint64_t count, const std::string& noun);

}  // namespace ark::script
