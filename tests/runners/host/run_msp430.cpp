// Runs MSP430 firmware, as CTest's cross-compiling emulator. At its exit, prints what it cost.
#include <algorithm>

#include "../../checks/program.h"
#include "../../harness/elf_image.h"
#include "../../harness/msp430_core.h"
#include "../board.h"

namespace
{

constexpr uint16_t RESET_VECTOR = 0xfffe;
constexpr uint64_t CYCLE_LIMIT = 20'000'000'000;

void run(const Arguments &args)
{
    const ElfImage image(args[0]);
    Msp430Core core;
    for (const auto &[address, bytes] : image.segments) {
        std::copy(bytes.begin(), bytes.end(), &core.memory.at(address));
    }
    bool exited = false;
    core.on_access = [&](uint16_t address, unsigned /*size*/, bool is_write) {
        exited |= is_write && address == BOARD_EXIT;
        if (is_write && address == BOARD_CONSOLE) {
            std::cout << core.memory[address];
        }
    };

    uint64_t instructions = 0;
    for (core.r[Msp430Core::PC] = core.word(RESET_VECTOR); !exited; instructions++) {
        core.step();
        if (core.cycles > CYCLE_LIMIT) {
            throw std::runtime_error("the firmware hung in " +
                                     image.locate(core.r[Msp430Core::PC]));
        }
    }
    std::cerr << instructions << " instructions, " << core.cycles << " cycles\n";
    if (core.memory[BOARD_EXIT] != 0) {
        throw std::runtime_error("exit status " + std::to_string(core.memory[BOARD_EXIT]));
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "FIRMWARE", run);
}
