// Each function of the image named timed_* returns the cycles that its processor's model should
// charge for it. The stalls are in the upper half of that word.
#include "../harness/machine.h"
#include "../harness/require.h"
#include "program.h"
#include "some.h"

namespace
{

void require_charged(const std::string &name, uint64_t charged, uint32_t stated, const char *what)
{
    require(charged == stated, name + " is charged " + std::to_string(charged) + " " + what +
                                   ", not " + std::to_string(stated));
}

void timing(const Arguments &args)
{
    const std::unique_ptr<Machine> machine = open_machine(args[0]);
    size_t sequences = 0;
    for (const auto &[name, symbol] : machine->image.symbols) {
        if (name.rfind("timed_", 0) == 0) {
            const uint32_t stated = machine->call(name, {});
            require_charged(name, machine->cost.cycles, stated & 0xffff, "cycles");
            require_charged(name, machine->cost.stalls, stated >> 16, "stalls");
            sequences++;
        }
    }
    require_some(sequences, "timed sequence");
    std::cout << sequences << " sequences take the cycles that they state\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE", timing);
}
