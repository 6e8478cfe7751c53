#include <bitset>

#include "base/lists.hpp"
#include "base/utf8.hpp"
#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

// Tables by terrain keep their first entry for cells never seen, to which an unset id wraps round.
std::size_t entry_of(TerrainId terrain) { return static_cast<std::uint16_t>(terrain.index + 1); }

// The known part of one row.
struct KnownRow {
    std::size_t left = 0;
    std::span<const TerrainId> cells;
};

KnownRow known_row(const View& view, int y) {
    const BitRow known = view.known().row(y);
    if (known == 0) return {};
    const auto high = static_cast<std::uint64_t>(known >> strip_width);
    const auto end = static_cast<std::size_t>(high != 0 ? strip_width + std::bit_width(high)
                                                        : std::bit_width(static_cast<std::uint64_t>(known)));
    const int left = lowest_column(known);
    return {static_cast<std::size_t>(left), {&view.remembered()[{left, y}], end - static_cast<std::size_t>(left)}};
}

// Gives each known kind of terrain a sign of its own: its glyph, unless an earlier kind has that.
class Legend {
public:
    explicit Legend(const View& view) : view_(view), glyphs_(view.content().terrains.rows.size() + 1, '\0') {
        char* const is_known = glyphs_.data();
        for (int y = 0; y < view.size().height; ++y) {
            rows_[y] = known_row(view, y);
#pragma GCC unroll 8
            for (const TerrainId terrain : rows_[y].cells) is_known[entry_of(terrain)] = 1;
        }
        entries_.reserve(usual_kinds);
        for (std::size_t entry = 1; (entry = glyphs_.find('\1', entry)) != std::string::npos; ++entry) {
            const TerrainId kind{static_cast<std::uint16_t>(entry - 1)};
            glyphs_[entry] = static_cast<char>(view.content()[kind].look.glyph.code);
            entries_.push_back({kind});
        }
        glyphs_[0] = ' ';
        deal_signs();
    }

    void write_rows(JsonWriter& json) const {
        const int height = view_.size().height;
        std::string glyph_rows(width() * static_cast<std::size_t>(height), ' ');
        const auto glyph_row = [&](int y) { return &glyph_rows[width() * static_cast<std::size_t>(y)]; };
        json.key("map").list([&] {
            for (int y = 0; y < height; ++y) {
                fill(glyph_row(y), y, glyphs_);
                if (has_escapes_) json.text({glyph_row(y), width()});
                else json.word({glyph_row(y), width()});
            }
        });
        const bool signs_differ = signs_ != glyphs_;
        json.key("terrain").list([&] {
            for (int y = 0; y < height; ++y) {
                if (signs_differ) fill(glyph_row(y), y, signs_);
                if (is_ascii_) json.word({glyph_row(y), width()});
                else json.word(wide_row(y));
            }
        });
    }

    void write_entries(const ValueWriter& out) const {
        JsonWriter& json = out.json;
        json.object([&] {
            for (const auto& [kind, sign] : entries_) {
                const TerrainDef& def = out.content[kind];
                std::string text;
                append_character(text, sign);
                json.key(text).object([&] { write_terrain(out, def); });
            }
        });
    }

private:
    static constexpr std::size_t usual_kinds = 32;
    static constexpr std::string_view spare_signs = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static constexpr char32_t first_wide_sign = U'Ā';

    struct Entry {
        TerrainId kind;
        char32_t sign = 0;
    };

    static void write_terrain(const ValueWriter& out, const TerrainDef& def) {
        JsonWriter& json = out.json;
        json.key("kind").word(def.key);
        out.names("is", def.is);
        if (def.opens_freely()) json.key("opens").flag(true);
        out.named("needs", def.needs);
        if (def.sealed) json.key("sealed").flag(true);
        if (!def.reactions.empty())
            json.key("reacts_to").list(def.reactions, [&](const Reaction& reaction) { out.name(reaction.to); });
    }

    void deal_signs() {
        std::bitset<256> taken;
        for (const char reserved : {' ', '"', '\\'}) taken.set(static_cast<unsigned char>(reserved));
        for (Entry& entry : entries_) {
            const auto glyph = static_cast<unsigned char>(glyphs_[entry_of(entry.kind)]);
            has_escapes_ = has_escapes_ || glyph == '"' || glyph == '\\';
            if (!taken[glyph]) entry.sign = glyph;
            taken.set(glyph);
        }
        signs_ = glyphs_;
        std::string_view spare = spare_signs;
        char32_t wide = first_wide_sign;
        for (Entry& entry : entries_) {
            if (entry.sign != 0) continue;
            while (!spare.empty() && taken[static_cast<unsigned char>(spare.front())]) spare.remove_prefix(1);
            is_ascii_ = !spare.empty();
            entry.sign = is_ascii_ ? take_character(spare) : wide++;
            signs_[entry_of(entry.kind)] = static_cast<char>(entry.sign);
        }
    }

    std::size_t width() const { return static_cast<std::size_t>(view_.size().width); }

    void fill(char* row, int y, const std::string& by_entry) const {
        const char* const table = by_entry.data();
        char* next = row + rows_[y].left;
#pragma GCC unroll 8
        for (const TerrainId terrain : rows_[y].cells) *next++ = table[entry_of(terrain)];
    }

    std::string wide_row(int y) const {
        std::string row;
        for (int x = 0; x < view_.size().width; ++x) {
            const Entry* entry = find_by(entries_, &Entry::kind, view_.remembered()[{x, y}]);
            append_character(row, entry != nullptr ? entry->sign : U' ');
        }
        return row;
    }

    const View& view_;
    std::array<KnownRow, max_map_side> rows_;
    std::string glyphs_;  // These two by entry_of().
    std::string signs_;
    std::vector<Entry> entries_;
    bool has_escapes_ = false;
    bool is_ascii_ = true;
};

void write_visible(JsonWriter& json, const View& view) {
    const Size size = view.size();
    const Window sight = view.sight() & Window::of(view.known(), view.sight().centre);
    const Point corner = sight.centre - Point{sight_radius, sight_radius};
    for (int y = 0; y < size.height; ++y) {
        char* const row = json.blank_text(static_cast<std::size_t>(size.width));
        std::memset(row, '0', static_cast<std::size_t>(size.width));
        if (magnitude(y - sight.centre.y) > sight_radius) continue;
        for (std::uint32_t rest = sight.row(y - corner.y); rest != 0; rest &= rest - 1)
            row[corner.x + std::countr_zero(rest)] = '1';
    }
}

}  // namespace

void write_map(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const Legend legend{out.view};
    json.key("visible").list([&] { write_visible(json, out.view); });
    legend.write_rows(json);
    json.key("legend");
    legend.write_entries(out);
}

void write_things(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    json.key("items").objects(view.items(), [&](const SeenFloorItem& lying) {
        out.item(lying.item);
        out.point(lying.at);
        if (lying.price > 0) json.key("price").number(lying.price);
        if (lying.offer > 0) json.key("offer").number(lying.offer);
    });
    json.key("ways").objects(view.ways(), [&](const Way& way) {
        out.point(way.at);
        out.named("to", way.to);
    });
    json.key("spots").objects(view.spots(), [&](const SeenSpot& seen) {
        out.named("kind", seen.spot);
        out.point(seen.at);
        if (out.content[seen.spot].exit) json.key("exit").flag(true);
    });
    std::vector<Point> clouded = view.clouded_cells();
    std::ranges::sort(clouded, {}, [](Point cell) { return std::pair{cell.y, cell.x}; });
    json.key("clouds").objects(clouded, [&](Point cell) {
        const CloudDef& def = out.content[view.cloud(cell).value()];
        json.key("kind").word(def.key);
        out.point(cell);
        if (def.hazard) json.key("hazard").flag(true);
    });
    json.key("residents").objects(view.residents(), [&](const Resident& resident) {
        out.named("kind", resident.kind);
        out.point(resident.at);
        out.named("side", resident.side);
    });
    json.key("last_seen").objects(view.last_seen(), [&](const LastSeen& mark) {
        out.named("id", mark.id);
        out.named("kind", mark.kind);
        out.point(mark.at);
        json.key("turn").number(mark.turn);
        json.key("asleep").flag(mark.asleep);
    });
}

}  // namespace ark::observe
