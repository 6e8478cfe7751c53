#include "observe/values.hpp"

namespace ark::observe {

void write_point(JsonWriter& json, Point at) {
    json.key("x").number(at.x);
    json.key("y").number(at.y);
}

void write_pair(JsonWriter& json, Point at) {
    json.list([&] {
        json.number(at.x);
        json.number(at.y);
    });
}

void ValueWriter::item(const SeenItem& seen) const {
    const std::optional<ItemId> kind = seen.kind();
    named("kind", seen.appearance);
    named("category", seen.category);
    json.key("count").number(seen.count);
    if (!kind) json.key("unknown").flag(true);
    if (seen.enchant != 0) json.key("enchant").number(seen.enchant);
    if (const int most = kind ? content.most_enchant(content[*kind]) : 0; most > 0)
        json.key("most_enchant").number(most);
    if (seen.category == Category::wand) json.key("charges").number(seen.charges);
}

void ValueWriter::weapon(const Weapon& held, int bonus) const {
    json.key("weapon").object([&] {
        json.key("least").number(held.damage.low + bonus);
        json.key("most").number(held.damage.high + bonus);
        named("element", held.element);
        named("pattern", held.pattern);
        json.key("delay").number(held.delay);
    });
}

}  // namespace ark::observe
