// Runs a few instructions on simavr or Msp430Core, from any state, for simulators.py.
#include <sim_avr.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include "../../harness/msp430_core.h"

// The run lasts while pc is from `start` up to `end`.
struct Run {
    uint32_t start, end, pc, sp, status;
    uint32_t *registers;
    uint32_t window_start, window_size;
    uint8_t *window;
    uint32_t code_start, code_size;
    const uint8_t *code;

    bool goes_on(uint32_t at, unsigned steps) const
    {
        return start <= at && at < end && steps < 99;
    }
};

extern "C" bool run_avr(Run *run)
{
    static avr_t *const core = [] {
        avr_t *made = avr_make_mcu_by_name("atmega128");
        avr_init(made);
        return made;
    }();
    std::copy_n(run->code, run->code_size, core->flash + run->code_start);
    std::copy_n(run->registers, 32, core->data);
    std::copy_n(run->window, run->window_size, core->data + run->window_start);
    core->data[R_SPL] = run->sp & 0xff;
    core->data[R_SPH] = run->sp >> 8;
    for (unsigned i = 0; i < 8; i++) {
        core->sreg[i] = run->status >> i & 1;
    }
    core->pc = run->start;
    for (unsigned steps = 0; run->goes_on(core->pc, steps); steps++) {
        if (avr_run(core) != cpu_Running) {
            return false;
        }
    }
    std::copy_n(core->data, 32, run->registers);
    std::copy_n(core->data + run->window_start, run->window_size, run->window);
    run->pc = core->pc;
    run->sp = core->data[R_SPL] | core->data[R_SPH] << 8;
    run->status = 0;
    for (unsigned i = 0; i < 8; i++) {
        run->status |= (core->sreg[i] != 0 ? 1U : 0U) << i;
    }
    return true;
}

extern "C" bool run_msp430(Run *run)
{
    const auto core = std::make_unique<Msp430Core>();
    std::copy_n(run->code, run->code_size, &core->memory[run->code_start]);
    std::copy_n(run->registers, 16, core->r.begin());
    std::copy_n(run->window, run->window_size, &core->memory[run->window_start]);
    core->r[Msp430Core::PC] = run->start;
    core->r[Msp430Core::SP] = run->sp;
    core->r[Msp430Core::SR] = run->status;
    try {
        for (unsigned steps = 0; run->goes_on(core->r[Msp430Core::PC], steps); steps++) {
            core->step();
        }
    } catch (const std::runtime_error &error) {
        std::puts(error.what());
        return false;
    }
    std::copy(core->r.begin(), core->r.end(), run->registers);
    std::copy_n(&core->memory[run->window_start], run->window_size, run->window);
    run->pc = core->r[Msp430Core::PC];
    run->sp = core->r[Msp430Core::SP];
    run->status = core->r[Msp430Core::SR];
    return true;
}
