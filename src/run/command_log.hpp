#pragma once

#include <string>
#include <string_view>
#include <vector>

// The text of a run's recording, in memory. All but the end of a very long one is compressed, to about a byte a
// command.
namespace ark::run {

class CommandLog {
public:
    static constexpr std::size_t chunk_bytes = std::size_t{256} << 10U;

    // Whole lines.
    void add(std::string_view lines);

    std::size_t size() const { return chunks_.size() * chunk_bytes + tail_.size(); }
    std::string text_from(std::size_t offset) const;
    bool ends_with(std::string_view lines) const;

private:
    std::vector<std::string> chunks_;
    std::string tail_;
};

}  // namespace ark::run
