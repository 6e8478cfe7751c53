#include "ui/draw/animation.hpp"

#include "base/lists.hpp"

namespace ark::ui {
namespace {

constexpr int cells_per_step = 2;

char32_t streak(Point from, Point to) {
    const Point heading = step_towards(from, to);
    if (heading.x == 0) return U'|';
    if (heading.y == 0) return U'-';
    return heading.x == heading.y ? U'\\' : U'/';
}

}  // namespace

void Animation::add(const View& view, std::span<const Event> events) {
    if (!running()) stop();
    start_ = std::max(start_, now_);
    for (const Event& event : events) {
        if (!event.seen_by.has(view.hero_id())) continue;
        if (std::holds_alternative<event::Arrived>(event.what)) stop();
        if (const auto* shot = std::get_if<event::PowerUsed>(&event.what)) add_flight(view.content(), *shot);
        if (const auto* hurt = std::get_if<event::Hurt>(&event.what);
            hurt != nullptr && !std::holds_alternative<StatusId>(hurt->cause)) {
            if (hurt->who.seen_by.has(view.hero_id())) flash(hurt->who.at);
        }
        if (const auto* blow = std::get_if<event::Attacked>(&event.what); blow != nullptr && blow->damage > 0) {
            if (blow->target.seen_by.has(view.hero_id())) flash(blow->target.at);
            ++start_;
        }
    }
}

void Animation::add_flight(const Content& content, const event::PowerUsed& shot) {
    const Colour colour = std::visit(Overloaded{[&](AbilityId ability) { return content[ability].colour; },
                                                [&](Spell spell) { return content[spell.element].colour; },
                                                [&](const SeenItem& item) { return look_of(content, item).colour; }},
                                     shot.what);
    if (!shot.path.empty()) {
        const char32_t glyph = streak(shot.path.size() > 1 ? shot.path.front() : shot.who.at, shot.path.back());
        for (int i = 0; i < count_of(shot.path); ++i)
            add_spark({start_ + i / cells_per_step, shot.path[i], glyph, colour});
        start_ += (count_of(shot.path) + 1) / cells_per_step;
    }
    if (shot.cells.empty()) return;
    for (const Point cell : shot.cells)
        for (const int later : {0, 1})
            add_spark({start_ + later, cell, cell == shot.who.at ? char32_t{0} : U'*', colour});
    start_ += 2;
}

void Animation::flash(Point at) {
    for (const int later : {0, 1}) add_spark({start_ + later, at, 0, Colour::red});
}

void Animation::add_spark(const Spark& spark) {
    if (spark.when >= now_ + most_steps) return;
    sparks_.push_back(spark);
    length_ = std::max(length_, spark.when + 1);
}

void Animation::advance(Duration elapsed) {
    spare_ += elapsed;
    for (; running() && spare_ >= step; spare_ -= step) ++now_;
    if (!running()) stop();
}

void Animation::draw(Buffer& buffer, const Theme& theme, const View& view, const MapDisplay& display) const {
    std::vector<Glow> glows;
    for (const Spark& spark : sparks_) {
        // A missile leaves a fading trail of light.
        const int age = now_ - spark.when;
        if (spark.glyph != 0 && age >= 0 && age < 3)
            glows.push_back(glow_of(theme, spark.at, spark.colour, 3, 1.2 / (1 + 2 * age)));
    }
    display.shine(buffer, theme, view, glows);
    for (const Spark& spark : sparks_) {
        if (spark.when != now_) continue;
        Style style = theme.tinted(theme[spark.colour], spark.colour);
        style.reverse = spark.glyph == 0;
        // On its dark tint, it would be a hole in its own light.
        if (spark.glyph != 0 && theme.depth() == ColourDepth::rgb) {
            const Rgb hue = theme.hue(spark.colour);
            style = {.ink = mixed_ink(hue * 0.3), .paper = mixed_ink(mix(hue, grey_of(1), 0.3)), .bold = true};
        }
        display.mark(buffer, spark.at, style, spark.glyph);
    }
}

}  // namespace ark::ui
