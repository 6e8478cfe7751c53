#include "text/narration/news.hpp"

#include <algorithm>

namespace ark::text {
namespace {

class NewsEditor {
public:
    NewsEditor(const View& view, std::span<const Event> events) : view_(&view), events_(events) {}

    Events edit() && {
        news_.reserve(events_.size());
        for (const Event& event : events_) {
            const auto settles = [&](const auto& fact) { return this->settles(fact, event); };
            if (!is_seen(event) || !std::visit(settles, event.what)) news_.push_back(event);
        }
        return std::move(news_);
    }

private:
    bool is_seen(const Event& event) const { return event.seen_by.has(view_->hero_id()); }

    // The last seen event of that kind in the list that fits, or the list's end.
    template <class Fact, class List, class Fits>
    auto last_in(List& list, Fits fits) const {
        const auto found = std::find_if(list.rbegin(), list.rend(), [&](const Event& one) {
            const auto* fact = std::get_if<Fact>(&one.what);
            return fact != nullptr && is_seen(one) && fits(*fact);
        });
        return found == list.rend() ? list.end() : std::prev(found.base());
    }

    template <class Fact>
    bool befalls(const Who& who, Who Fact::* role) const {
        return last_in<Fact>(events_, [&](const Fact& fact) { return (fact.*role).id == who.id; }) != events_.end();
    }

    template <class Fact>
    Fact* just_told() {
        return news_.empty() || !is_seen(news_.back()) ? nullptr : std::get_if<Fact>(&news_.back().what);
    }

    // Each of these is true if the event needs no place of its own at the end of the news.
    static bool settles(const auto& /*fact*/, const Event& /*event*/) { return false; }

    // A push that comes with a blow and moves nothing is just a blow.
    bool settles(const event::Changed& fact, const Event& /*event*/) const {
        return fact.change == Change::stood_firm && fact.who.kind &&
               (befalls(fact.who, &event::Attacked::target) || befalls(fact.who, &event::Hurt::who));
    }

    // A monster's poison shows in its bar, until it kills.
    bool settles(const event::Hurt& fact, const Event& /*event*/) {
        if (fact.who.kind && std::holds_alternative<StatusId>(fact.cause)) return fact.health_left > 0;
        auto* last = just_told<event::Hurt>();
        if (last == nullptr || last->who.id != fact.who.id || last->cause != fact.cause ||
            last->element != fact.element || last->drained_by != fact.drained_by)
            return false;
        last->damage += fact.damage;
        return true;
    }

    bool settles(const event::Healed& fact, const Event& /*event*/) {
        auto* last = just_told<event::Healed>();
        if (last == nullptr || last->who.id != fact.who.id) return false;
        last->amount += fact.amount;
        return true;
    }

    bool settles(const event::ManaChanged& fact, const Event& event) {
        const auto earlier = last_in<event::ManaChanged>(news_, [&](const event::ManaChanged& one) {
            return one.who.id == fact.who.id && one.amount > 0 && fact.amount > 0;
        });
        if (earlier == news_.end()) return false;
        const int before = std::get<event::ManaChanged>(earlier->what).amount;
        news_.erase(earlier);
        std::get<event::ManaChanged>(news_.emplace_back(event).what).amount += before;
        return true;
    }

    // That a monster's ailment has passed matters only if it kept the monster from something.
    bool settles(const event::StatusEnded& fact, const Event& /*event*/) const {
        const StatusDef& status = view_->content()[fact.status];
        const Traits traits = status.passive.traits;
        return fact.who.kind && status.harmful && (traits.empty() || traits == Traits{Trait::stops_recovery});
    }

    bool settles(const event::StatusGained& fact, const Event& /*event*/) {
        const auto ended = last_in<event::StatusEnded>(news_, [&](const event::StatusEnded& one) {
            return one.who.id == fact.who.id && one.status == fact.status;
        });
        if (ended != news_.end()) {
            news_.erase(ended);
            return true;
        }
        const auto alike = last_in<event::StatusGained>(news_, [&](const event::StatusGained& one) {
            return one.who.kind == fact.who.kind && one.who.id != fact.who.id && one.status == fact.status;
        });
        // The earlier one moves, so that no effect is told before its cause.
        if (alike != news_.end()) std::rotate(alike, std::next(alike), news_.end());
        return false;
    }

    // An ailment that comes with a blow and does not take would be told with every blow.
    bool settles(const event::Resisted& fact, const Event& /*event*/) {
        if (fact.who.kind && std::holds_alternative<StatusId>(fact.what) && befalls(fact.who, &event::Attacked::target))
            return true;
        return last_in<event::Resisted>(news_, [&](const event::Resisted& one) {
                   return one.who.kind == fact.who.kind && one.what == fact.what;
               }) != news_.end();
    }

    const View* view_;
    std::span<const Event> events_;
    Events news_;
};

}  // namespace

Events news_among(const View& view, std::span<const Event> events) { return NewsEditor{view, events}.edit(); }

}  // namespace ark::text
