#include "content/load/packs/load_order.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/packs/pack_files.hpp"

namespace ark {
namespace {

struct PackOrder {
    std::vector<const Pack*> known;  // The chosen first.
    std::vector<std::string_view> placed;
    std::vector<std::string_view> path;
    std::vector<const Pack*> order;
    Problems problems;

    void place(const Pack& pack) {
        if (contains(placed, pack.id)) return;
        if (path.size() + order.size() >= max_packs) {
            problems.push_back(
                {{path_in(pack.folder, manifest_name), 1, 1}, fmt::format("more than {} packs at once", max_packs)});
            return;
        }
        path.emplace_back(pack.id);
        for (const Pack::Need& need : pack.needs) meet(need);
        path.pop_back();
        placed.emplace_back(pack.id);
        order.push_back(&pack);
    }

    void meet(const Pack::Need& need) {
        if (contains(placed, need.id)) return;
        if (const auto start = std::find(path.begin(), path.end(), need.id); start != path.end()) {
            std::string cycle;
            for (auto link = start; link != path.end(); ++link) cycle.append(*link).append(" -> ");
            problems.push_back({need.at, "cycle of needs: " + cycle + need.id});
            return;
        }
        std::vector<std::string_view> ids = placed;
        for (const Pack* pack : known) {
            if (pack->id == need.id) {
                place(*pack);
                return;
            }
            ids.emplace_back(pack->id);
        }
        problems.push_back({need.at, "unknown pack " + in_quotes(need.id) + did_you_mean(need.id, ids)});
    }
};

}  // namespace

std::vector<const Pack*> load_order(const std::vector<Pack>& chosen, const std::vector<Pack>& available,
                                    const std::vector<std::string_view>& loaded, Problems& problems) {
    PackOrder packs{.placed = loaded};
    for (const Pack& pack : chosen) {
        const Pack& first = *find_by(chosen, &Pack::id, pack.id);
        const Location manifest{path_in(pack.folder, manifest_name), 1, 1};
        if (contains(loaded, pack.id))
            problems.push_back({manifest, fmt::format("duplicate pack \"{}\": it is loaded already", pack.id)});
        else if (first.folder != pack.folder)
            problems.push_back(
                {manifest, fmt::format("duplicate pack \"{}\"; the first is {}", pack.id, first.folder)});
        packs.known.push_back(&pack);
    }
    for (const Pack& pack : available) packs.known.push_back(&pack);
    for (const Pack& pack : chosen) packs.place(pack);
    problems.insert(problems.end(), packs.problems.begin(), packs.problems.end());
    return packs.order;
}

}  // namespace ark
