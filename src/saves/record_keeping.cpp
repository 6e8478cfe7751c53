#include "saves/record_keeping.hpp"

#include "base/lists.hpp"
#include "run/codec/record_book.hpp"
#include "run/limits.hpp"
#include "saves/hall.hpp"
#include "saves/layout.hpp"

namespace ark::saves {
namespace {

constexpr const char* records_file = "records.json";

run::RecordBook stored_book(const Storage& storage) {
    const Result<std::string> text = storage.read(records_file, run::max_save_bytes);
    Result<run::RecordBook> book = text ? run::read_record_book(*text) : text.error();
    return book ? std::move(*book) : run::RecordBook{};
}

// In the order that they ended, which streaks depend on.
std::vector<run::Summary> runs_missing_from(const Storage& storage, const run::RecordBook& book) {
    std::vector<run::Summary> missing;
    for (const RunId id : layout::finished(storage)) {
        if (std::ranges::binary_search(book.entered, id)) continue;
        Result<run::Heading> heading = read_hall_heading(storage, id);
        if (!heading || !heading->summary.end) continue;
        missing.emplace_back(std::move(heading->summary)).id = id;
    }
    std::ranges::sort(missing, {}, [](const run::Summary& summary) {
        return std::pair(summary.time.value_or(run::Time{}).seconds, summary.id);
    });
    return missing;
}

run::RecordBook current_book(Storage& storage) {
    run::RecordBook book = stored_book(storage);
    const std::vector<run::Summary> missing = runs_missing_from(storage, book);
    if (missing.empty()) return book;
    for (const run::Summary& summary : missing) {
        run::Records* records = find_by(book.campaigns, &run::Records::campaign, summary.campaign);
        if (records == nullptr) records = &book.campaigns.emplace_back(run::Records{summary.campaign});
        records->add(summary);
        book.entered.push_back(summary.id);
    }
    std::ranges::sort(book.entered);
    // If this fails, they are read again next time.
    storage.write(records_file, run::write_record_book(book), Durability::quick);
    return book;
}

}  // namespace

void update_records(Storage& storage) { current_book(storage); }

run::Records read_records(Storage& storage, std::string_view campaign) {
    const run::RecordBook book = current_book(storage);
    const run::Records* records = find_by(book.campaigns, &run::Records::campaign, campaign);
    return records != nullptr ? *records : run::Records{std::string{campaign}};
}

}  // namespace ark::saves
