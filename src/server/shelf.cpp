#include "server/shelf.hpp"

#include "content/builtin.hpp"
#include "content/load/packs/archive.hpp"
#include "saves/layout.hpp"

namespace ark::server {

Shelf::Shelf(std::string upload, std::vector<Pack> packs, Database& database)
    : upload_(std::move(upload)),
      database_(&database),
      libraries_(builtin_library(), [packs = std::move(packs)](Problems& /*broken*/) { return packs; }),
      kept_content_(archives_, libraries_, {}) {
    const auto add = [this](const Statement& row) {
        const auto fingerprint = static_cast<std::uint64_t>(row.number(0));
        kept_->insert(fingerprint);
        archives_.write(saves::layout::content(fingerprint), row.text(1), storage::Durability::quick);
    };
    database.reader().each("SELECT fingerprint, archive FROM contents WHERE upload = ?", add, upload_);
}

std::shared_ptr<const ui::Phrasebook> Shelf::phrasebook(const Library& library, const std::string& language) {
    std::shared_ptr<const ui::Phrasebook>& kept = phrasebooks_[{&library, language}];
    if (!kept) kept = std::make_shared<ui::Phrasebook>(library, language);
    return kept;
}

void Shelf::keep(const Library& library) {
    const std::uint64_t fingerprint = library.content.fingerprint;
    if (!kept_->insert(fingerprint).second) return;
    // All that an archive is made from.
    const Library sources{.baked_archive = library.baked_archive, .sources = library.sources};
    const BatchNumber batch = database_->write([upload = upload_, fingerprint, sources](Sql& sql) {
        sql.run("INSERT OR IGNORE INTO contents VALUES (?, ?, ?)", upload, static_cast<std::int64_t>(fingerprint),
                Blob{archive_of(sources)});
    });
    database_->after(batch, [kept = kept_, fingerprint](bool is_saved) {
        if (!is_saved) kept->erase(fingerprint);
    });
}

}  // namespace ark::server
