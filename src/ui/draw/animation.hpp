#pragma once

#include <span>
#include <vector>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "ui/draw/map_display.hpp"
#include "ui/input.hpp"

// Missiles, spells and hits, drawn over the finished turn on a fixed time step. It only reads events.
namespace ark::ui {

class Animation {
public:
    static constexpr Duration step{35};
    static constexpr int most_steps = 16;

    void add(const View& view, std::span<const Event> events);
    void advance(Duration elapsed);
    void stop() { *this = {}; }

    bool running() const { return now_ < length_; }
    Duration wait() const { return step - spare_; }
    void draw(Buffer& buffer, const Theme& theme, const View& view, const MapDisplay& display) const;

private:
    struct Spark {
        int when = 0;
        Point at;
        char32_t glyph = 0;  // 0 lights up what is there.
        Colour colour = Colour::white;
    };

    void add_flight(const Content& content, const event::PowerUsed& shot);
    void add_spark(const Spark& spark);
    void flash(Point at);

    std::vector<Spark> sparks_;
    int now_ = 0;
    int start_ = 0;  // Of whatever is added next.
    int length_ = 0;
    Duration spare_{};
};

}  // namespace ark::ui
