#include "run/author/head_start.hpp"

#include "base/spelling.hpp"
#include "base/strings.hpp"
#include "run/error.hpp"

namespace ark::run {
namespace {

template <class Def>
HeadStartSlip unknown_in(const Content& content, std::string_view key) {
    std::vector<std::string_view> keys;
    for (const Id<Def> id : content.table<Def>().by_key) keys.emplace_back(content[id].key);
    return {HeadStartFault::unknown, Def::table, as_detail(key), std::string{nearest_spelling(key, keys).value_or("")}};
}

bool is_drawn_with(const Sketch& sketch, SpotId spot) {
    for (const Legend& legend : sketch.legend)
        if (legend.spot == spot) return true;
    return false;
}

std::optional<HeadStartSlip> begin_at(HeadStart& head_start, const Content& content, std::string_view place_key,
                                      std::string_view spot_key) {
    const std::optional<PlaceId> place = content.find<PlaceDef>(place_key);
    if (!place) return unknown_in<PlaceDef>(content, place_key);
    const PlaceDef& def = content[*place];
    if (*place == content[content.tuning.scenario_campaign].start)
        return HeadStartSlip{HeadStartFault::no_map, PlaceDef::table, def.key};
    const std::optional<SpotId> spot = content.find<SpotDef>(spot_key);
    if (!spot && !spot_key.empty()) return unknown_in<SpotDef>(content, spot_key);
    if (spot && !is_drawn_with(def.sketch, *spot))
        return HeadStartSlip{HeadStartFault::not_there, SpotDef::table, content[*spot].key, def.key};
    head_start.place = place;
    head_start.spot = spot;
    return std::nullopt;
}

std::optional<HeadStartSlip> begin_with(HeadStart& head_start, const Content& content, std::string_view key,
                                        std::string_view number) {
    const std::optional<ItemId> item = content.find<ItemDef>(key);
    if (!item) return unknown_in<ItemDef>(content, key);
    const int count = number.empty() ? 1 : number_in<int>(number).value_or(0);
    if (count < 1 || count > most_of_one_item)
        return HeadStartSlip{HeadStartFault::bad_count, ItemDef::table, as_detail(number)};
    Counted<ItemId>* earlier = find_by(head_start.items, &Counted<ItemId>::kind, *item);
    if (earlier != nullptr) earlier->count = count;
    else if (count_of(head_start.items) == most_head_start_items) return HeadStartSlip{HeadStartFault::too_many};
    else head_start.items.push_back({*item, count});
    return std::nullopt;
}

}  // namespace

std::optional<HeadStartSlip> add_to(HeadStart& head_start, const Content& content, HeadStartPart part,
                                    std::string_view words) {
    const std::string typed = ascii_lower(trimmed(words));
    const std::size_t gap = std::min(typed.find_first_of(": \t"), typed.size());
    const std::string_view key = std::string_view{typed}.substr(0, gap);
    const std::string_view rest = trimmed(std::string_view{typed}.substr(std::min(gap + 1, typed.size())));
    if (part == HeadStartPart::at) return begin_at(head_start, content, key, rest);
    if (part == HeadStartPart::item) return begin_with(head_start, content, key, rest);
    const std::optional<FlagId> flag = content.find<FlagDef>(typed);
    if (!flag) return unknown_in<FlagDef>(content, typed);
    add_once(head_start.flags, *flag);
    return std::nullopt;
}

std::vector<std::string> head_start_lines(const Content& content, const HeadStart& head_start) {
    std::vector<std::string> lines;
    if (head_start.place)
        lines.push_back("at " + content[*head_start.place].key +
                        (head_start.spot ? ':' + content[*head_start.spot].key : ""));
    for (const FlagId flag : head_start.flags) lines.push_back("flag " + content[flag].key);
    for (const auto& [item, count] : head_start.items)
        lines.push_back("item " + content[item].key + (count > 1 ? ':' + std::to_string(count) : ""));
    return lines;
}

}  // namespace ark::run
