#include <fmt/format.h>

#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/ladder_screens.hpp"
#include "ui/menu.hpp"
#include "ui/records/summary_text.hpp"

// The page of a player's records, and its lists of what is done and what is still untried.
namespace ark::ui {
namespace {

constexpr auto records_commands = std::to_array<text::Word>({{"show", text::Takes::number}});
constexpr auto columns = std::to_array<std::string_view>({"class", "wins", "rank", "fastest", "score", "streak"});
using Row = std::array<std::string, columns.size()>;

std::string number_or_dash(std::optional<int> number) { return number ? std::to_string(*number) : "-"; }

Row row_of(std::string_view name, const run::Results& results) {
    return {text::capitalised(name),
            fmt::format("{}/{}", results.wins, results.runs),
            number_or_dash(results.highest_rank),
            number_or_dash(results.fastest_win),
            std::to_string(results.best_score),
            fmt::format("{} ({})", results.streak, results.best_streak)};
}

// The first row has the headings. Names stand to the left, and numbers to the right.
void add_as_table(Page& page, const std::vector<Row>& rows) {
    std::array<int, columns.size()> widths{};
    for (const Row& row : rows)
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], text::width(row[i]));
    for (const Row& row : rows) {
        std::string line = row.front() + std::string(widths.front() - text::width(row.front()), ' ');
        for (std::size_t i = 1; i < row.size(); ++i)
            line.append(2 + widths[i] - text::width(row[i]), ' ').append(row[i]);
        page.add({std::move(line), &row == &rows.front() ? text::Tone::quiet : text::Tone::plain});
    }
}

void add_as_sentences(Page& page, const std::vector<Row>& rows) {
    for (const Row& row : std::span{rows}.subspan(1)) {
        std::vector<std::string> parts;
        for (std::size_t i = 1; i < row.size(); ++i)
            if (row[i] != "-") parts.push_back(rows.front()[i] + ' ' + row[i]);
        page.add({row.front() + ": " + text::join(parts, ", ") + '.'});
    }
}

// The names of one kind of feat.
struct Checklist {
    run::FeatKind kind;
    std::vector<std::string> done{};
    std::vector<std::string> untried{};
};

class ChecklistScreen final : public Menu {
public:
    ChecklistScreen(Session& session, const Checklist& list)
        : Menu(session), page_{session.word(text::key_of("ladder.records.feat", list.kind))} {
        add("ladder.records.done", list.done, text::Tone::good);
        add("ladder.records.untried", list.untried, text::Tone::plain);
    }

    std::string_view name() const override { return "checklist"; }
    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }

protected:
    Page contents() const override { return page_; }

private:
    void add(std::string_view key, const std::vector<std::string>& names, text::Tone tone) {
        if (names.empty()) return;
        if (!page_.text.empty()) page_.add({});
        page_.add({session().language().say(key, {{"names", text::join(names, ", ")}}), tone});
    }

    Page page_;
};

class RecordsScreen final : public Menu {
public:
    RecordsScreen(Session& session, CampaignId campaign)
        : Menu(session),
          campaign_(campaign),
          records_(session.saves.records(session.content()[campaign])),
          feats_(run::feats_in(session.content(), campaign)) {}

    std::string_view name() const override { return "records"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return records_commands; }

    Reply handle(const text::Request& request) override {
        const std::optional<std::int64_t> number = records::number_with(request, "show");
        if (!number) return Reply::unknown;
        const std::vector<Checklist> lists = checklists();
        if (*number < 1 || *number > count_of(lists)) return session().refuse(session().word("screen.no_such_entry"));
        return session().open<ChecklistScreen>(lists[static_cast<std::size_t>(*number - 1)]);
    }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        Page page{session().word("screen.entry.records") + ": " + text::capitalised(language.name(campaign_))};
        if (session().can.cells && !session().viewport.is_narrow()) add_as_table(page, rows());
        else add_as_sentences(page, rows());
        page.add({session().word("ladder.records.about"), text::Tone::quiet});
        for (const Checklist& list : checklists())
            page.choices.push_back({session().word(text::key_of("ladder.records.feat", list.kind)),
                                    fmt::format("show {}", page.choices.size() + 1),
                                    fmt::format("{}/{}", list.done.size(), list.done.size() + list.untried.size())});
        return page;
    }

private:
    std::vector<Row> rows() const {
        const Content& content = session().content();
        std::vector<Row> rows(1);
        for (std::size_t i = 0; i < columns.size(); ++i)
            rows.front()[i] = session().word(text::key_of("ladder.records.column", columns[i]));
        for (const ClassId one : content[campaign_].classes)
            rows.push_back(row_of(session().language().name(one), records_.of_class(content[one].key)));
        rows.push_back(row_of(session().word("ladder.records.overall"), records_.overall));
        return rows;
    }

    std::vector<Checklist> checklists() const {
        std::vector<Checklist> lists;
        for (const run::FeatKind kind : values_of<run::FeatKind>) {
            if (feats_[kind].empty()) continue;
            Checklist& list = lists.emplace_back(Checklist{kind});
            for (const std::string& key : feats_[kind])
                (contains(records_.feats[kind], key) ? list.done : list.untried)
                    .push_back(session().language().name(run::table_of(kind), key));
        }
        return lists;
    }

    CampaignId campaign_;
    run::Records records_;
    run::Feats feats_;
};

}  // namespace

std::unique_ptr<Screen> records_screen(Session& session, CampaignId campaign) {
    return std::make_unique<RecordsScreen>(session, campaign);
}

}  // namespace ark::ui
