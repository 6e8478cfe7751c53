#pragma once

#include <string>
#include <string_view>

#include "content/load/toml/toml.hpp"

// Changes single values in a TOML file, and leaves every other byte as its author wrote it.
namespace ark {

// The text as a TOML string, in quotes.
std::string toml_string(std::string_view text);

// Values are given as TOML. A `table` is one at the top level, or empty for the top level itself.
class TomlEditor {
public:
    // The source must be valid.
    explicit TomlEditor(std::string source);

    const std::string& source() const { return source_; }

    // The comment goes only on a line that is new.
    void set(std::string_view table, std::string_view key, std::string_view value, std::string_view comment = {});
    void erase(std::string_view table, std::string_view key);

    // For lists of strings at the top level.
    void add_to_list(std::string_view key, std::string_view text);
    void erase_from_list(std::string_view key, std::string_view text);

private:
    void add_at_top(const std::string& line);
    void add_to_table(const TomlNode& table, const std::string& entry);
    void erase_between_commas(const TomlNode& parent, const TomlNode& child);
    void erase_with_line(std::size_t begin, std::size_t end);
    void insert_line(std::size_t at, const std::string& line);
    void parse();

    // These are all offsets in the source.
    std::size_t offset_of(TomlPosition position) const;
    std::size_t end_of(const TomlNode& value) const;
    std::size_t skip_blanks_and_comments(std::size_t at) const;
    std::size_t line_start(std::size_t at) const;
    std::size_t next_line(std::size_t at) const;

    std::string source_;
    std::string line_end_;  // That of the first line.
    TomlNode root_;
};

}  // namespace ark
