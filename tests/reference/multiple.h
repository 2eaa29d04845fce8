// A multiple of a point, in any of the reference's groups, as a sum of its doublings.
#pragma once

#include <algorithm>
#include <list>

#include "bytes.h"

// k is not negative. Most calls are for a base point, so the doublings of the latest few points are
// kept. The prime of the field tells apart the groups that share a law.
template <typename Point, typename Law>
Point multiple(const Int &k, const Point &q, const Point &zero, const Int &prime, const Law &add)
{
    struct Known {
        Int prime;
        std::vector<Point> doublings;
    };
    constexpr size_t POINTS_KEPT = 32;
    static std::list<Known> latest;

    const auto found = std::find_if(latest.begin(), latest.end(), [&](const Known &known) {
        return known.prime == prime && known.doublings.front() == q;
    });
    if (found != latest.end()) {
        latest.splice(latest.begin(), latest, found);
    } else {
        latest.push_front({prime, {q}});
        latest.resize(std::min(latest.size(), POINTS_KEPT));
    }

    std::vector<Point> &doublings = latest.front().doublings;
    Point sum = zero;
    for (size_t bit = 0; bit < bit_length(k); bit++) {
        if (bit == doublings.size()) {
            doublings.push_back(add(doublings.back(), doublings.back()));
        }
        if (mpz_tstbit(k.get_mpz_t(), bit) != 0) {
            sum = add(sum, doublings[bit]);
        }
    }
    return sum;
}
