// Holds the MSP430 simulator to the published timing of the processor and of its multiplier.
#include <algorithm>

#include "../harness/elf_image.h"
#include "../harness/msp430_core.h"
#include "../harness/target.h"
#include "program.h"
#include "some.h"

namespace
{

// Runs each instruction of tests/image/msp430_timing.S by itself.
size_t check_instructions(const ElfImage &image)
{
    Msp430Core core;
    core.code_space = 0x10000;
    for (const auto &[address, bytes] : image.segments) {
        std::copy(bytes.begin(), bytes.end(), &core.memory.at(address));
    }
    const ElfImage::Symbol &table = image.symbol("timed");
    size_t rows = 0;
    for (uint32_t row = table.address; row < table.address + table.size; row += 6, rows++) {
        core.r.fill(0x600);
        core.r[Msp430Core::PC] = core.word(row);
        core.cycles = 0;
        const uint16_t op = core.code_word(core.word(row));
        core.step();
        if (core.cycles != core.word(row + 2) || Msp430Core::length(op) != core.word(row + 4)) {
            throw Failure("the instruction 0x" + Int(op).get_str(16) + " of " +
                          std::to_string(Msp430Core::length(op)) + " bytes is charged " +
                          std::to_string(core.cycles) + " cycles, not " +
                          std::to_string(core.word(row + 2)));
        }
    }
    return rows;
}

template <typename Access> bool is_refused(Access access)
{
    try {
        access();
        return false;
    } catch (const std::runtime_error &) {
        return true;
    }
}

// A product of all ones, added to a sum of all ones. Its last operand is written at cycle 100.
struct Product {
    std::string name;
    std::vector<std::pair<uint16_t, uint64_t>> writes; // a register, and the cycle
    std::array<unsigned, 5> waits;                     // for RES0 to RES3, and SUMEXT
    std::map<size_t, uint16_t> results;
};

void check_product(const Product &product)
{
    constexpr std::array<uint16_t, 5> RESULTS = {0x24, 0x26, 0x28, 0x2a, 0x0e};
    Msp430Multiplier multiplier(0, 32);
    for (size_t i = 0; i < 4; i++) {
        multiplier.write(RESULTS.at(i), 0xffff, 0);
    }
    for (const auto &[address, cycle] : product.writes) {
        multiplier.write(address, 0xffff, cycle);
    }
    for (size_t i = 0; i < RESULTS.size(); i++) {
        const uint64_t ready = 100 + product.waits.at(i);
        const uint16_t value = multiplier.read(RESULTS.at(i), ready);
        if (ready > 100 && !is_refused([&] { multiplier.read(RESULTS.at(i), ready - 1); })) {
            throw Failure(product.name + " gives result " + std::to_string(i) + " too early");
        }
        if (product.results.count(i) != 0 && value != product.results.at(i)) {
            throw Failure(product.name + " gives the wrong result " + std::to_string(i));
        }
    }
    const uint64_t complete = 100 + product.waits.back();
    if (!is_refused([&] { multiplier.write(0, 0, complete - 1); })) {
        throw Failure(product.name + " takes a new operand too early");
    }
    multiplier.write(0, 0, complete);
}

void timing(const Arguments &args)
{
    const std::map<size_t, uint16_t> wide = {{0, 0}, {1, 0}, {2, 0xfffe}, {3, 0xffff}, {4, 1}};
    check_product(
        {"16x16", {{0x04, 0}, {0x08, 100}}, {3, 3, 4, 4, 3}, {{0, 0}, {1, 0xfffe}, {4, 1}}});
    check_product({"32x32 counted from OP2L",
                   {{0x18, 0}, {0x1a, 0}, {0x20, 100}, {0x22, 101}},
                   {3, 8, 10, 11, 11},
                   wide});
    check_product({"32x32 counted from OP2H",
                   {{0x18, 0}, {0x1a, 0}, {0x20, 0}, {0x22, 100}},
                   {0, 3, 5, 6, 6},
                   wide});

    const size_t rows = check_instructions(ElfImage(args[0]));
    require_some(rows, "instruction");
    std::cout << rows << " instructions and 3 products take the published time\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE", timing);
}
