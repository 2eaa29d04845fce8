// The rules of one processor, for the code of one image.
#pragma once

#include <memory>

#include "../harness/elf_image.h"
#include "rule.h"

class Rules
{
public:
    virtual ~Rules() = default;

    // Is asked once for each instruction, when that first runs. Throws NoRule if it has none.
    virtual Rule rule_at(uint32_t pc) = 0;

    // Where a limb lies that the assembler knows by this name.
    virtual Places limb_named(const std::string &name) const = 0;

    // Where one of the first four arguments of a call lies.
    virtual Places argument(unsigned index) const = 0;

    // Every register and flag that Machine::value_of can read.
    virtual Places readable() const = 0;
};

// Those of the processor that the image is for.
std::unique_ptr<Rules> rules_for(const ElfImage &image);

std::unique_ptr<Rules> avr_rules(const ElfImage &image);
std::unique_ptr<Rules> msp430_rules(const ElfImage &image);
std::unique_ptr<Rules> thumb_rules(const ElfImage &image);
std::unique_ptr<Rules> riscv_rules(const ElfImage &image);
std::unique_ptr<Rules> xtensa_rules(const ElfImage &image);
