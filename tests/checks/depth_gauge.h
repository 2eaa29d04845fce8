// Watches a simulated processor, and finds how deep the work before each stack wipe has gone.
//
// Nearly all of a multiplication's time goes on calls that repeat. So once a kernel or a formula
// has run often, the gauge skips it and counts the stack that it took before. The numbers are then
// wrong, but they are secrets, which steer nothing.
#pragma once

#include <algorithm>
#include <utility>

#include "../harness/machine.h"
#include "../harness/pattern.h"

// In bytes, from the stack pointer at the wipe's first instruction.
struct Depth {
    size_t work = 0;
    size_t wiped = 0;
};

using Depths = std::map<std::string, Depth>; // by the name of the wipe

// The wipes' names by their addresses. A static one may gain a suffix from LTO or tools/bundle.
inline std::map<uint32_t, std::string> find_wipes(const ElfImage &image, const Pattern &names)
{
    std::map<uint32_t, std::string> wipes;
    for (const auto &[name, symbol] : image.functions) {
        if (const std::vector<std::string> groups = names.groups(name); !groups.empty()) {
            wipes[symbol.address] = groups.at(1);
        }
    }
    return wipes;
}

class DepthGauge
{
public:
    DepthGauge(Machine &machine, const Pattern &wipe_names) : machine(machine)
    {
        // The first compute on their operands and do nothing else. The second judge public inputs.
        const Pattern repeated("^mcv_(?!(limbs|fp2|fp127)_(add|sub))\\w*_"
                               "(mul|sqr|add|sub|half|mul_small|mul_a24|double|select|"
                               "(mont|25519|z|xz)_step|batch|compress)$");
        const Pattern judging("^mcv_\\w*(decode|read_coordinates)");
        for (const auto &[name, symbol] : machine.image.functions) {
            if (repeated.is_in(name) || judging.is_in(name)) {
                routines[symbol.address].needs_results = judging.is_in(name);
            }
        }
        for (const auto &[address, name] : find_wipes(machine.image, wipe_names)) {
            routines[address].wipe = name;
        }
        for (auto &[address, routine] : routines) {
            starting_at.resize(address + 1);
            starting_at[address] = &routine;
        }
        machine.observer = [this](const Machine::Step &step) { observe(step); };
    }

    DepthGauge(const DepthGauge &) = delete;
    DepthGauge &operator=(const DepthGauge &) = delete;
    ~DepthGauge() { machine.observer = nullptr; }

    // Forgets everything. Each routine will run that many times before it is first skipped.
    void restart(size_t runs)
    {
        patience = runs;
        depths.clear();
        for (auto &[address, routine] : routines) {
            routine.calls = routine.bytes = 0;
        }
    }

    Depths depths;

private:
    // One call in so many still runs, or else a loop that waits for a new value would never end.
    static constexpr size_t REFRESH = 512;

    struct Routine {
        std::string wipe;           // its name, if it is one
        bool needs_results = false; // so nothing is skipped while it runs
        size_t calls = 0;
        size_t bytes = 0; // the most stack that it has taken
    };

    struct Frame {
        Routine *routine;
        uint32_t return_place;
        uint32_t sp;
        uint32_t callers_lowest;
        bool may_skip;
    };

    void observe(const Machine::Step &step)
    {
        if (step.cycle < cycle) { // another call from outside
            frames.clear();
            lowest = step.sp;
        }
        cycle = step.cycle;
        if (std::exchange(pc, step.pc) == step.pc) { // an access of the same instruction
            return;
        }
        while (!frames.empty() && pc == frames.back().return_place && step.sp >= frames.back().sp) {
            leave();
        }
        lowest = std::min(lowest, step.sp);
        if (pc < starting_at.size() && starting_at[pc] != nullptr) {
            enter(*starting_at[pc], step.sp);
        }
    }

    void enter(Routine &routine, uint32_t sp)
    {
        if (!frames.empty() && !frames.back().routine->wipe.empty()) {
            return; // of two equal wipes, GCC may have one jump to the other
        }
        const bool may_skip = !routine.needs_results && (frames.empty() || frames.back().may_skip);
        frames.push_back({&routine, machine.return_place(), sp, lowest, may_skip});
        lowest = sp;
        routine.calls++;
        if (may_skip && routine.calls > patience && routine.calls % REFRESH != 0) {
            lowest -= routine.bytes;
            machine.skip_function();
        }
    }

    // A wipe answers for all the stack that was used since the wipe before it.
    void leave()
    {
        const Frame frame = frames.back();
        Routine &routine = *frame.routine;
        frames.pop_back();
        routine.bytes = std::max<size_t>(routine.bytes, frame.sp - lowest);
        lowest = std::min(lowest, frame.callers_lowest);
        if (!routine.wipe.empty()) {
            Depth &depth = depths[routine.wipe];
            depth = {std::max<size_t>(depth.work, frame.sp - frame.callers_lowest), routine.bytes};
            lowest = frame.sp;
        }
    }

    Machine &machine;
    std::map<uint32_t, Routine> routines;
    std::vector<Routine *> starting_at; // by address
    std::vector<Frame> frames;
    size_t patience = 0;
    uint64_t cycle = UINT64_MAX;
    uint32_t pc = 0;
    uint32_t lowest = 0; // since the innermost frame began
};
