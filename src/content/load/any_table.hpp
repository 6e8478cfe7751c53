#pragma once

#include <memory>

#include "content/load/toml/toml_reader.hpp"

// Lets the loader treat all kinds of definition alike.
namespace ark {

// A table of definitions, whatever their type.
class AnyTable {
public:
    using Row = std::uint16_t;

    virtual ~AnyTable() = default;

    virtual std::string_view name() const = 0;
    virtual std::vector<std::string_view> keys() const = 0;
    virtual std::optional<Row> find(std::string_view key) const = 0;
    // Blank rows for these keys, which are new and sorted.
    virtual void add(const std::vector<std::string_view>& keys) = 0;
    // To a key that no row has.
    virtual void rename(Row row, std::string_view key) = 0;
    virtual void blank(Row row) = 0;
    // All but the key. Returns about how many bytes that took.
    virtual std::size_t copy(Row from, Row to) = 0;
    virtual void read(TomlReader& reader, TomlReader::Visit& visit, Row row) = 0;

protected:
    std::vector<Row> sorted_rows() const;
};

std::vector<std::unique_ptr<AnyTable>> tables_of(Content& content);

}  // namespace ark
