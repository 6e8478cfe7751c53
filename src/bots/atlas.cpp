#include "bots/atlas.hpp"

#include "base/lists.hpp"

namespace ark::bots {

void Atlas::observe(const View& view) {
    if (place_ != view.place()) {
        if (Passage* taken = find_by(sites_[place_].passages, &Passage::at, at_)) taken->to = view.place();
        place_ = view.place();
        sites_[place_].entered_at = view.at();
    }
    at_ = view.at();
}

void Atlas::note_barred(Point exit, int chapter) {
    if (Passage* passage = find_by(sites_[place_].passages, &Passage::at, exit)) passage->barred_in = chapter;
}

std::optional<Point> Atlas::way_on(const View& view, int chapter) {
    Site& here = sites_[place_];
    here.searched_in = chapter;
    for (const Point exit : view.exits())
        if (find_by(here.passages, &Passage::at, exit) == nullptr) here.passages.push_back({exit});
    // The way in most likely leads back.
    std::ranges::sort(here.passages, {},
                      [&](const Passage& passage) { return std::pair{passage.at == here.entered_at, passage.at}; });

    struct Reached {
        PlaceId place;
        std::optional<Point> first_exit;
    };
    std::vector<Reached> queue{{place_, std::nullopt}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Reached reached = queue[next];
        const Site& site = sites_[reached.place];
        if (site.searched_in != chapter) return reached.first_exit;
        for (const Passage& passage : site.passages) {
            if (passage.barred_in == chapter) continue;
            const Point first_exit = reached.first_exit.value_or(passage.at);
            if (!passage.to) return first_exit;
            if (find_by(queue, &Reached::place, *passage.to) == nullptr) queue.push_back({*passage.to, first_exit});
        }
    }
    return std::nullopt;
}

}  // namespace ark::bots
