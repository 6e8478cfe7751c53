#pragma once

#include <string>
#include <vector>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "ui/draw/column.hpp"
#include "ui/draw/creature_list.hpp"
#include "ui/draw/hero_status.hpp"

// The column beside the map: the hero, what is in sight, the battle and the pack.
namespace ark::ui {

struct Session;

// The rows at the bottom of a tall sidebar that list the pack; none in a short one.
Rect pack_area(const Session& session, const View& view, Rect sidebar);

class Sidebar {
public:
    Sidebar(Buffer& buffer, const Session& session, const View& view, Rect area);

    const std::vector<Threat>& threats() const { return status_.threats(); }

    void draw_hero();
    void draw_pack();
    // After draw_hero().
    void draw_sights();
    // In place of the sights.
    void draw_battle();
    // Over an earlier sidebar, under its hero.
    void draw_battle_result(const event::BattleEnded& result);

private:
    using Pieces = Column::Pieces;

    struct HeroLayout {
        bool has_details;
        Pieces notes;
    };

    // While the column is still empty.
    HeroLayout lay_out_hero() const;
    bool can_spare(int rows) const { return column_.rows_left() - rows >= creatures_.rows_for_foes(); }
    bool runs_out(Column& list, int waiting) const;
    void skip_hero();
    void draw_things();
    void draw_ground();

    bool is_tall() const { return pack_area_.height > 0; }

    Buffer* buffer_;
    const Session* session_;
    const Theme* theme_;
    const View* view_;
    HeroStatus status_;
    Rect pack_area_;
    Column column_;
    CreatureList creatures_;
};

}  // namespace ark::ui
