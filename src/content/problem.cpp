#include "content/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/spelling.hpp"

namespace ark {

std::string describe(const Location& location) {
    if (location.line == 0) return location.file;
    return fmt::format("{}:{}:{}", location.file, location.line, location.column);
}

std::string describe(const Problem& problem) {
    const std::string raw = describe(problem.at) + ": " + problem.cause;
    std::string shown;
    for (std::string_view rest = raw; !rest.empty();) {
        const std::size_t control = control_length(rest);
        if (control == 0) shown += rest.front();
        else shown += fmt::format("\\u{:04X}", static_cast<unsigned char>(rest[control - 1]));
        rest.remove_prefix(std::max<std::size_t>(control, 1));
    }
    return shown;
}

std::string describe(Problems problems) {
    const auto rank = [](const Problem& one) { return std::tie(one.at.file, one.at.line, one.at.column, one.cause); };
    std::sort(problems.begin(), problems.end(), [&](const Problem& a, const Problem& b) { return rank(a) < rank(b); });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
    std::string lines;
    for (const Problem& problem : problems) lines += describe(problem) + '\n' + problem.excerpt;
    return lines;
}

}  // namespace ark
