#pragma once

#include <string>
#include <vector>

#include "rules/view/view.hpp"
#include "ui/draw/column.hpp"

// The sidebar's list of the creatures in sight. Whoever is listed shows its health and the blow that it has announced.
// Odds, other notes and the ends of long names go to the first that there is room for. If not all fit, the least
// dangerous are counted instead.
namespace ark::ui {

struct Session;

// Each status with its turns left.
Column::Pieces resource_pieces(const Session& session, std::span<const Stock> resources);
Column::Pieces status_pieces(const Session& session, std::span<const Affliction> statuses);

class CreatureList {
public:
    // The column is only measured. The threats are the view's, and must outlive the list.
    CreatureList(const Session& session, const View& view, std::span<const Threat> threats, const Column& column);

    // The rows that list every foe, and count any others.
    int rows_for_foes() const;
    // The rows that list the most dangerous foe and all that have announced a blow, and count the rest.
    int least_rows() const;

    void draw(Buffer& buffer, Column& column, bool with_odds) const;

    // For a wide column with few rows: each creature as one run of pieces, the most dangerous first.
    struct Summary {
        SeenActor actor;
        Column::Pieces notes;
        Column::Pieces odds;  // Only of a foe in battle.
        bool has_announced = false;
    };
    std::vector<Summary> summaries(int room) const;

private:
    struct Entry {
        SeenActor actor;
        Column::Pieces blow;  // Empty unless it has announced one.
        int rows = 1;         // With nothing else.
    };
    using Entries = std::vector<Entry>;

    Entries by_danger() const;
    Column::Pieces notes_on(const SeenActor& actor) const;
    Column::Pieces with_name(Column::Pieces odds, const SeenActor& actor) const;
    std::vector<Column::Pieces> odds_against(const Entries& entries, int room) const;

    const Session* session_;
    const View* view_;
    std::span<const Threat> threats_;
    Entries entries_;  // Those about to land a blow first, then foes, then the nearest.
};

// The view is not that of the player's own hero.
bool looks_on(const Session& session, const View& view);
// "you", or the hero's sign for one who only looks on.
std::string_view word_for_hero(const Session& session, const View& view);

}  // namespace ark::ui
