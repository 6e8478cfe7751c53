#include "content/load/former_keys.hpp"

#include <fmt/format.h>

#include "base/spelling.hpp"
#include "content/load/any_table.hpp"

namespace ark {
namespace {

class FormerKeyReader {
public:
    FormerKeyReader(Draft& draft, const Document& document)
        : content_(&draft.library.content),
          tables_(tables_of(*content_)),
          reader_(*content_, document.file, "", draft.findings) {}

    void read(const TomlNode& part) {
        if (!reader_.expect(part, TomlNode::Kind::table)) return;
        for (const TomlNode& kind : part.children) {
            const AnyTable* table = table_named(kind);
            if (table == nullptr) continue;
            if (part.key == removed_table) read_removed(*table, kind);
            else read_renamed(*table, kind);
        }
    }

private:
    const AnyTable* table_named(const TomlNode& kind) {
        std::vector<std::string_view> names;
        for (const auto& table : tables_) {
            if (table->name() == kind.key) return table.get();
            names.push_back(table->name());
        }
        reader_.complain(kind.key_at,
                         "unknown kind of definition " + in_quotes(kind.key) + did_you_mean(kind.key, names));
        return nullptr;
    }

    void read_removed(const AnyTable& table, const TomlNode& keys) {
        for (const TomlNode& key : reader_.elements_of(keys))
            if (reader_.expect(key, TomlNode::Kind::text)) add(table, key.text, key.at, std::nullopt);
    }

    void read_renamed(const AnyTable& table, const TomlNode& entries) {
        if (!reader_.expect(entries, TomlNode::Kind::table)) return;
        for (const TomlNode& entry : entries.children) {
            if (!reader_.expect(entry, TomlNode::Kind::text)) continue;
            const std::string now = ascii_lower(entry.text);
            if (table.find(now)) add(table, entry.key, entry.key_at, now);
            else reader_.complain_of_unknown(entry, table.name(), table.keys());
        }
    }

    void add(const AnyTable& table, std::string_view written, TomlPosition at, std::optional<std::string> now) {
        FormerKey former{std::string(table.name()), ascii_lower(written), std::move(now)};
        if (!is_identifier(former.key)) reader_.complain(at, no_identifier(written));
        else if (table.find(former.key))
            reader_.complain(at, fmt::format("{} {} is still defined; this list is for keys that are gone",
                                             table.name(), in_quotes(former.key)));
        else content_->former_keys.push_back(std::move(former));
    }

    Content* content_;
    std::vector<std::unique_ptr<AnyTable>> tables_;
    TomlReader reader_;
};

}  // namespace

void read_former_keys(Draft& draft, const std::vector<const Document*>& documents) {
    for (const Document* document : documents)
        for (const std::string_view name : {renamed_table, removed_table})
            if (const TomlNode* part = document->root.find(name)) FormerKeyReader(draft, *document).read(*part);
    std::ranges::sort(draft.library.content.former_keys, {},
                      [](const FormerKey& one) { return std::tie(one.table, one.key, one.now); });
}

}  // namespace ark
