// A test image has more code than a pointer of an AVR or an MSP430 can reach. So a pointer to code
// beyond that reach, be it a constant or a return address, is a ticket: a near address that no
// instruction has. A jump to a ticket arrives at the far code, and takes no more cycles or stack.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <unordered_map>
#include <vector>

class FarCode
{
public:
    // Pointers reach below `reach`. The tickets are every second address from `first` to `end`.
    FarCode(uint32_t reach, uint32_t first, uint32_t end) : reach(reach), first(first), end(end) {}

    bool is_far(uint32_t place) const { return place >= reach; }

    uint32_t pointer_to(uint32_t place)
    {
        if (!is_far(place)) {
            return place;
        }
        const auto [entry, is_new] = tickets.try_emplace(place, first + 2 * places.size());
        if (entry->second >= end) {
            throw std::runtime_error("there are too few tickets for the image's far code");
        }
        if (is_new) {
            places.push_back(place);
        }
        return entry->second;
    }

    // An interrupt may come anywhere, but one at a time. So they all share the first ticket.
    uint32_t pointer_to_interrupted(uint32_t place)
    {
        if (!is_far(place)) {
            return place;
        }
        places[0] = place;
        return first;
    }

    uint32_t place_of(uint32_t pointer) const
    {
        const uint32_t offset = pointer - first;
        return offset % 2 == 0 && offset / 2 < places.size() ? places[offset / 2] : pointer;
    }

private:
    uint32_t reach, first, end;
    std::vector<uint32_t> places = {first};
    std::unordered_map<uint32_t, uint32_t> tickets;
};
