#pragma once

#include "rules/read_context.hpp"

// The place as a hero believes it to be, for answers that must give nothing unseen away.
namespace ark::rules {

// Only the creatures that the hero sees are in it. Beyond sight the ground is as remembered, or else open.
class Belief {
public:
    Belief(ReadContext truth, const Actor& hero);

    // It lasts as long as this does.
    ReadContext context() const { return {truth_.content, truth_.state, &index_}; }

private:
    ReadContext truth_;
    PlaceIndex index_;
};

}  // namespace ark::rules
