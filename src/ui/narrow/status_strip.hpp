#pragma once

#include "ui/draw/creature_list.hpp"
#include "ui/draw/hero_status.hpp"

// What stands in for the sidebar in an upright narrow window:
//
//   Health 24/30 risk 6     Mana 4/4    the bars
//   Depth 2  Next: you g you            the facts (on a touch screen, in the bottom row)
//   ...the map...
//   Blow coming: up to 6!  poison 3     the strip: the hero's notes,
//   g goblin 7/7  attacks               and the creatures in sight
//     you 85% 2-5  g 70% 1-3
namespace ark::ui {

class StatusStrip {
public:
    StatusStrip(const Session& session, const View& view, int width);
    StatusStrip(const StatusStrip&) = delete;
    StatusStrip& operator=(const StatusStrip&) = delete;

    const std::vector<Threat>& threats() const { return status_.threats(); }
    // For the warnings, the statuses, the most dangerous foe and every announced blow; and for all there is.
    int least_rows() const;
    int wanted_rows() const;

    void draw_bars(Buffer& buffer) const;
    void draw_facts(Buffer& buffer, Point at) const;
    void draw(Buffer& buffer, Rect area) const;
    // All three beside the map, in a window that is wide enough for a sidebar but too low for its usual form.
    void draw_as_sidebar(Buffer& buffer, Rect area) const;

private:
    struct Creature {
        SeenActor actor;
        Column::Pieces brief;  // Its name, health and intent.
        Column::Pieces full;
        bool is_urgent = false;
    };

    Column::Pieces notes_within(int rows) const;
    int rows_of(const Column::Pieces& pieces, int indent = Column::entry_indent) const;
    int least_creature_rows() const;
    void draw_creatures(Buffer& buffer, Column& column) const;

    const Session* session_;
    const Theme* theme_;
    const View* view_;
    HeroStatus status_;
    Buffer nowhere_;
    Column ruler_;  // Only measures.
    std::vector<Creature> creatures_;
};

}  // namespace ark::ui
