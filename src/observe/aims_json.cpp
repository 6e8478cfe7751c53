#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

std::optional<ElementId> element_of(const Effect& effect) {
    if (const auto* damage = std::get_if<effect::Damage>(&effect.do_)) return damage->element;
    if (const auto* touch = std::get_if<effect::Touch>(&effect.do_)) return touch->element;
    return std::nullopt;
}

// A thrown potion with no effects of its own does what drinking it would.
const Effects* effects_on_landing(const View& view, const Action& action) {
    const Effects* effects = view.effects_of(action);
    const auto* thrown = std::get_if<action::Throw>(&action);
    return effects == nullptr && thrown != nullptr ? view.effects_of(action::Use{thrown->item}) : effects;
}

void write_elements(const ValueWriter& out, const Action& action) {
    const Effects* effects = effects_on_landing(out.view, action);
    out.json.key("elements").list([&] {
        if (effects == nullptr) return;
        for (auto one = effects->begin(); one != effects->end(); ++one) {
            const std::optional<ElementId> element = element_of(*one);
            const auto repeats = [&](const Effect& earlier) { return element_of(earlier) == element; };
            if (element && std::none_of(effects->begin(), one, repeats)) out.name(*element);
        }
    });
}

// The canonical line, less its target.
std::string line_before_target(const Content& content, const Action& action) {
    std::string line = canonical_line(content, action);
    const bool has_target =
        std::holds_alternative<action::Throw>(action) || std::holds_alternative<action::Attack>(action);
    if (has_target) line.resize(line.rfind(' ', line.rfind(' ') - 1));
    return line;
}

}  // namespace

void write_aims(const ValueWriter& out) {
    JsonWriter& json = out.json;
    json.objects(out.view.aims(), [&](const SeenAim& seen) {
        json.key("line").word(line_before_target(out.content, seen.action));
        out.named("shape", seen.aim.shape);
        json.key("min_range").number(seen.min_range);
        json.key("range").number(seen.aim.range);
        json.key("radius").number(seen.aim.radius);
        write_elements(out, seen.action);
        if (seen.only) json.key("only").list(*seen.only, [&](Point cell) { out.pair(cell); });
    });
}

}  // namespace ark::observe
