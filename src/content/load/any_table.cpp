#include "content/load/any_table.hpp"

#include <algorithm>

namespace ark {
namespace {

template <class Def>
class TableOf final : public AnyTable {
public:
    explicit TableOf(Table<Def>& table) : table_(&table) {}

    std::string_view name() const override { return Def::table; }

    std::vector<std::string_view> keys() const override {
        std::vector<std::string_view> all;
        all.reserve(table_->rows.size());
        for (const Def& row : table_->rows) all.emplace_back(row.key);
        return all;
    }

    std::optional<Row> find(std::string_view key) const override {
        const auto id = table_->find(key);
        return id ? std::optional{id->index} : std::nullopt;
    }

    void add(const std::vector<std::string_view>& added) override {
        for (const std::string_view key : added) table_->rows.emplace_back().key = key;
        sort_keys();
    }

    void rename(Row row, std::string_view key) override {
        table_->rows[row].key = key;
        sort_keys();
    }

    void blank(Row row) override { replace(row, Def{}); }

    std::size_t copy(Row from, Row to) override {
        replace(to, table_->rows[from]);
        ByteWriter writer;
        writer.write(table_->rows[to]);
        return writer.bytes().size();
    }

    void read(TomlReader& reader, TomlReader::Visit& visit, Row row) override {
        reader.read_fields(visit, table_->rows[row]);
    }

private:
    void sort_keys() {
        table_->by_key.clear();
        for (const Row row : sorted_rows()) table_->by_key.push_back({row});
    }

    void replace(Row row, Def with) {
        with.key = table_->rows[row].key;
        table_->rows[row] = std::move(with);
    }

    Table<Def>* table_;
};

}  // namespace

std::vector<AnyTable::Row> AnyTable::sorted_rows() const {
    const std::vector<std::string_view> all = keys();
    std::vector<Row> rows(all.size());
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = static_cast<Row>(i);
    std::sort(rows.begin(), rows.end(), [&](Row a, Row b) { return all[a] < all[b]; });
    return rows;
}

std::vector<std::unique_ptr<AnyTable>> tables_of(Content& content) {
    std::vector<std::unique_ptr<AnyTable>> tables;
    for_each_field(content, Overloaded{[&]<class Def>(std::string_view, Table<Def>& table) {
                                           tables.push_back(std::unique_ptr<AnyTable>{new TableOf<Def>{table}});
                                       },
                                       [](std::string_view, const auto&) {}});
    return tables;
}

}  // namespace ark
