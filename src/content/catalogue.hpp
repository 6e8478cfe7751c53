#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/problem.hpp"

// Where messages are stored, before they are parsed.
namespace ark {

// One message as its file has it. The views last as long as the catalogue or any copy of it.
struct RawMessage {
    std::string_view key;  // Nested tables, joined by dots.
    std::string_view pattern;
    std::string_view language;  // The one it is written in.
    std::string_view pack;      // The id of the pack that brought it.
    std::string_view file;
    int line = 0;
    int column = 0;

    Location location() const { return {std::string{file}, line, column}; }
};

// The messages of one language, sorted by key, in one block that is searched where it lies:
// an unused language is never even paged in. Copies share the block.
class Catalogue {
public:
    // Of two messages with one key, the later stays.
    Catalogue(std::string_view language, std::vector<RawMessage> messages);
    // From the language() and block() of another. Both must outlive it.
    static Catalogue in_place(std::string_view language, std::string_view block);

    std::string_view language() const { return language_; }
    std::size_t size() const;
    RawMessage operator[](std::size_t index) const;
    std::optional<RawMessage> find(std::string_view key) const;
    // The position of the first key that is not before this one: the start of a prefix's run.
    std::size_t lower_bound(std::string_view key) const;

    std::string_view block() const { return block_; }

private:
    Catalogue() = default;

    std::shared_ptr<const std::string> owned_;
    std::string_view language_;  // Apart from the block, so that choosing a language pages in none of the others.
    std::string_view block_;
};

}  // namespace ark
