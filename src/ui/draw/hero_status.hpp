#pragma once

#include "rules/view/view.hpp"
#include "ui/draw/column.hpp"

// The parts that tell how the hero stands, for the sidebar and the narrow layout to arrange.
namespace ark::ui {

struct Session;

std::string fraction(int value, int most);
std::string figure(std::string_view label, int number);

class HeroStatus {
public:
    HeroStatus(const Session& session, const View& view);

    const std::vector<Threat>& threats() const { return threats_; }

    // Each takes one row.
    void draw_health(Buffer& buffer, Column& column) const;
    void draw_mana(Column& column) const;
    void draw_order(Buffer& buffer, Column& column) const;

    Column::Pieces warnings() const;
    // Where it is tight, two share a row of that width.
    Column::Pieces friends(int room, bool is_tight) const;
    Column::Pieces reminders() const;
    // So many by name, and the rest as a count.
    Column::Pieces first_statuses(std::span<const Affliction> statuses, std::size_t shown) const;
    void put_harmful_first(std::vector<Affliction>& statuses) const;

private:
    const Session* session_;
    const Theme* theme_;
    const View* view_;
    // These two take forecasts, so they are asked for once.
    std::vector<Threat> threats_;
    int risk_;
};

}  // namespace ark::ui
