#pragma once

#include <string>
#include <vector>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "ui/draw/theme.hpp"

namespace ark::ui {

struct Session;

// A third of full health or less.
bool is_low(const SeenActor& hero);

// The rows at the bottom of a tall sidebar that list the pack; none in a short one.
Rect pack_area(const View& view, Rect sidebar);

// Draws the column beside the map, from the top down, leaving out what it has no room for.
class Sidebar {
public:
    Sidebar(Buffer& buffer, const Session& session, const View& view, Rect area);

    void draw_hero();
    void draw_pack();
    // Each of these three goes under the hero.
    void draw_sights();
    void draw_battle();
    void draw_spoils(const event::BattleEnded& result);

private:
    struct Piece {
        std::string text;
        Style style;
    };
    using Pieces = std::vector<Piece>;

    Pieces hero_notes() const;
    void add_statuses(Pieces& pieces, const SeenActor& actor) const;
    Pieces notes_on(const SeenActor& actor) const;
    std::vector<Pieces> odds_against(const std::vector<SeenActor>& actors) const;
    bool runs_out(int waiting);
    void skip_hero();
    void draw_actors(bool with_odds);
    void draw_things();
    void draw_ground();
    void draw_order();

    bool is_tall() const { return pack_area_.height > 0; }
    int rows_left() const { return area_.bottom() - y_; }
    template <class Visit>
    int arrange(const Pieces& pieces, int indent, Visit visit) const;
    int rows_of(const Pieces& pieces, int indent) const;
    void flow(const Pieces& pieces, int indent);
    void heading(std::string_view title, Role role);
    void ends(std::string_view left, Style left_style, std::string_view right, Style right_style, int indent = 0);
    void bar(std::string_view label, std::string_view figure, int value, int most, Role role, int indent = 0);
    void listed(char32_t glyph, Style style, std::string_view label);

    Buffer* buffer_;
    const Session* session_;
    const Theme* theme_;
    const View* view_;
    Rect area_;
    Rect pack_area_;
    int y_;
};

}  // namespace ark::ui
