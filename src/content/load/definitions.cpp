#include "content/load/definitions.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/any_table.hpp"
#include "content/load/former_keys.hpp"

namespace ark {
namespace {

// `like` must not let a small pack fill the memory.
constexpr std::size_t max_copied_bytes = std::size_t{16} << 20U;
constexpr std::string_view tuning_name = "tuning";

enum class EditKind : std::uint8_t { add, replace, extend };
enum class ReadState : std::uint8_t { waiting, started, done };

struct Entry {
    Declaration declaration;
    EditKind edit = EditKind::add;
    ReadState progress = ReadState::waiting;
};

using Entries = std::map<std::string_view, Entry>;

// What one pack says about one table, or about the tuning.
struct Section {
    std::unique_ptr<AnyTable> table;
    Entries defined;
    Entries extended;
};

class DefinitionReader {
public:
    explicit DefinitionReader(Draft& draft) : draft_(&draft) {
        for (auto& table : tables_of(draft.library.content)) {
            const std::string_view name = table->name();
            sections_[name].table = std::move(table);
        }
    }

    void collect(const Document& document) {
        for (const TomlNode& part : document.root.children) {
            if (part.key == renamed_table || part.key == removed_table) continue;
            if (part.key != "extend" && part.key != "override") {
                collect_table({&document, &part}, EditKind::add);
            } else if (reader(document).expect(part, TomlNode::Kind::table)) {
                const EditKind edit = part.key == "extend" ? EditKind::extend : EditKind::replace;
                for (const TomlNode& table : part.children) collect_table({&document, &table}, edit);
            }
        }
    }

    void read_all() {
        // Every key must be known before any reference to one is read.
        for (auto& [name, section] : sections_) add_rows(section);
        for (auto& [name, section] : sections_) {
            for (auto& [key, entry] : section.defined) define_with_models(section, entry);
            for (const auto& [key, entry] : section.extended) read_row(*section.table, entry);
        }
        read_tuning();
    }

private:
    TomlReader reader(const Document& document, std::string owner = {}) const {
        return {draft_->library.content, document.file, std::move(owner), draft_->findings};
    }

    void collect_table(Declaration table, EditKind edit) {
        const std::string& name = table.node->key;
        if (name != tuning_name && !sections_.contains(name)) {
            std::vector<std::string_view> names{tuning_name, "extend", "override", renamed_table, removed_table};
            for (const auto& [known, section] : sections_) names.push_back(known);
            draft_->complain(table.location(),
                             "unknown kind of definition " + in_quotes(name) + did_you_mean(name, names));
            for (const TomlNode& unread : table.node->children) draft_->findings.unread_words.insert(unread.key);
            draft_->all_parsed = draft_->all_parsed && table.node->children.empty();
        } else if (!reader(*table.document).expect(*table.node, TomlNode::Kind::table)) {
            return;
        } else if (name == tuning_name) {
            collect_entry(tuning_, "table", table, edit);
        } else {
            for (const TomlNode& node : table.node->children)
                if (reader(*table.document).expect(node, TomlNode::Kind::table))
                    collect_entry(sections_[name], name, {table.document, &node}, edit);
        }
    }

    void collect_entry(Section& section, std::string_view kind, Declaration declaration, EditKind edit) {
        const std::string& key = declaration.node->key;
        if (!is_identifier(key)) {
            draft_->complain(declaration.location(), no_identifier(key));
            return;
        }
        Entries& entries = edit == EditKind::extend ? section.extended : section.defined;
        const auto [first, is_new] = entries.try_emplace(key, Entry{declaration, edit});
        if (!is_new)
            draft_->complain(declaration.location(),
                             fmt::format("duplicate {} {}; the first is at {}", kind, in_quotes(key),
                                         describe(first->second.declaration.location())));
    }

    void add_rows(Section& section) {
        AnyTable& table = *section.table;
        const std::size_t room = max_definitions - table.keys().size();
        std::vector<std::string_view> added;
        std::erase_if(section.defined, [&](const auto& keyed) {
            const auto& [key, entry] = keyed;
            if (entry.edit == EditKind::replace) return !is_known(table, entry);
            if (table.find(key)) {
                draft_->complain(entry.declaration.location(),
                                 fmt::format("duplicate {0} \"{1}\": an earlier pack has it; write [extend.{0}.{1}] or "
                                             "[override.{0}.{1}] to change it",
                                             table.name(), key));
                return true;
            }
            added.push_back(key);
            if (added.size() == room + 1)
                draft_->complain(entry.declaration.location(),
                                 fmt::format("more than {} definitions of one kind", max_definitions));
            return added.size() > room;
        });
        added.resize(std::min(added.size(), room));
        if (!added.empty()) table.add(added);
        std::erase_if(section.extended, [&](const auto& keyed) { return !is_known(table, keyed.second); });
    }

    bool is_known(const AnyTable& table, const Entry& entry) const {
        if (table.find(entry.declaration.node->key)) return true;
        complain_of_unknown(table, *entry.declaration.document, *entry.declaration.node);
        return false;
    }

    void complain_of_unknown(const AnyTable& table, const Document& document, const TomlNode& node) const {
        TomlReader blaming = reader(document);
        blaming.complain_of_unknown(node, table.name(),
                                    blaming.still_suggests() ? table.keys() : std::vector<std::string_view>{});
    }

    // Follows `like` to a finished definition, then reads its way back. A loop, as the chain can be long.
    void define_with_models(Section& section, Entry& first) {
        std::vector<Entry*> chain;
        Entry* next = &first;
        while (next != nullptr && next->progress == ReadState::waiting) {
            next->progress = ReadState::started;
            chain.push_back(next);
            const TomlNode* like = next->declaration.node->find("like");
            const auto model = like != nullptr ? section.defined.find(ascii_lower(like->text)) : section.defined.end();
            next = model != section.defined.end() ? &model->second : nullptr;
        }
        if (next != nullptr && next->progress == ReadState::started) complain_of_cycle(chain, *next);
        for (; !chain.empty(); chain.pop_back()) {
            read_row(*section.table, *chain.back());
            chain.back()->progress = ReadState::done;
        }
    }

    void complain_of_cycle(const std::vector<Entry*>& chain, const Entry& start) const {
        std::string path;
        for (auto link = std::find(chain.begin(), chain.end(), &start); link != chain.end(); ++link)
            path += (*link)->declaration.node->key + " -> ";
        const Declaration closing = chain.back()->declaration;
        draft_->complain(locate(closing.document->file, closing.node->find("like")->at),
                         "cycle of \"like\": " + path + start.declaration.node->key);
    }

    // False if there is no sound model, in which case whatever the row lacks is no further news.
    bool copy_model(AnyTable& table, AnyTable::Row row, TomlReader& rows, Declaration like) {
        if (!rows.expect(*like.node, TomlNode::Kind::text)) return false;
        const std::string key = ascii_lower(like.node->text);
        const auto model = table.find(key);
        if (!model) {
            complain_of_unknown(table, *like.document, *like.node);
            return false;
        }
        rows.mention(*like.node, table.name(), key);
        if (draft_->copied_bytes > max_copied_bytes) return false;
        draft_->copied_bytes += table.copy(*model, row);
        if (draft_->copied_bytes > max_copied_bytes)
            rows.complain(like.node->at, fmt::format("\"like\" copies more than {} bytes in all", max_copied_bytes));
        const Section& section = sections_[table.name()];
        const auto unfinished = section.defined.find(key);
        if (unfinished != section.defined.end() && unfinished->second.progress != ReadState::done) return false;
        const auto info = draft_->definitions.find(full_name(table.name(), key));
        return info == draft_->definitions.end() || !info->second.flawed;
    }

    void read_row(AnyTable& table, const Entry& entry) {
        const Declaration declaration = entry.declaration;
        const AnyTable::Row row = table.find(declaration.node->key).value_or(0);
        const std::string name = full_name(table.name(), declaration.node->key);
        const std::size_t known_problems = draft_->findings.problems.size();
        TomlReader rows = reader(*declaration.document, name);
        TomlReader::Visit visit{declaration.node};
        bool sound = entry.edit != EditKind::extend || !draft_->definitions[name].flawed;
        if (entry.edit != EditKind::extend) {
            table.blank(row);
            if (const TomlNode* like = TomlReader::ask(visit, "like"))
                sound = copy_model(table, row, rows, {declaration.document, like});
        }
        table.read(rows, visit, row);
        if (!sound) visit.missing.clear();
        rows.finish(visit);
        file_away(name, entry, !sound || draft_->findings.problems.size() != known_problems);
    }

    void read_tuning() {
        const bool is_first = draft_->library.content.packs.size() == 1;
        if (is_first && tuning_.defined.empty() && draft_->all_parsed)
            draft_->complain(draft_->manifest, "no file has a [tuning] table");
        for (const Entries* entries : {&tuning_.defined, &tuning_.extended}) {
            for (const auto& [key, entry] : *entries) {
                if (entry.edit == EditKind::add && !is_first) {
                    draft_->complain(entry.declaration.location(),
                                     "duplicate table \"tuning\": write [extend.tuning] to change it");
                    continue;
                }
                const std::size_t known_problems = draft_->findings.problems.size();
                Tuning& tuning = draft_->library.content.tuning;
                if (entry.edit != EditKind::extend) tuning = {};
                reader(*entry.declaration.document, std::string{key}).read(*entry.declaration.node, tuning);
                file_away(std::string{key}, entry, draft_->findings.problems.size() != known_problems);
            }
        }
    }

    void file_away(const std::string& name, const Entry& entry, bool flawed) {
        DefinitionInfo& info = draft_->definitions[name];
        info.declarations.push_back(entry.declaration);
        info.is_new = info.is_new || entry.edit == EditKind::add;
        info.flawed = flawed;
        if (entry.edit != EditKind::extend) draft_->library.origins[name] = entry.declaration.location();
    }

    Draft* draft_;
    std::map<std::string_view, Section> sections_;
    Section tuning_;
};

}  // namespace

void read_definitions(Draft& draft, const std::vector<const Document*>& documents) {
    DefinitionReader reader{draft};
    for (const Document* document : documents) reader.collect(*document);
    reader.read_all();
    read_former_keys(draft, documents);
}

}  // namespace ark
