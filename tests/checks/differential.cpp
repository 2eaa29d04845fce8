// Compares a build with the reference on seeded random cases of every operation.
#include "../harness/machine.h"
#include "../operations/mutator.h"
#include "program.h"

namespace
{

constexpr const char *USAGE = "IMAGE FIELD_CASES OTHER_CASES [twin IMAGE | interrupts PERIOD]";

bool timer_is_firing(Target &target)
{
    const uint32_t before = target.call("probe_interrupts_taken", {});
    target.call("mcv_wipe_hash_stack", {}); // takes longer than any period
    return target.call("probe_interrupts_taken", {}) != before;
}

void differential(const Arguments &args)
{
    const std::string mode = args.size() > 3 ? args[3] : "";
    std::unique_ptr<Target> target = open_target(args[0]);
    if (mode == "twin") {
        target = pair_with_twin(std::move(target), open_target(args.at(4)));
    } else if (mode == "interrupts") {
        dynamic_cast<KernelMachine &>(*target).start_interrupts(std::stoul(args.at(4)));
    }

    size_t total = 0;
    for (const Operation &operation : operations()) {
        const size_t count = std::stoul(args[operation.family == "field" ? 1 : 2]);
        Random random(total);
        for (size_t i = 0; i < count * curves().size(); i++, total++) {
            Case c = random_case(operation, curves()[i % curves().size()], random);
            if (random.one_in(4)) {
                mutate_case(c, random);
            }
            run_case(*target, c);
        }
    }
    if (mode == "interrupts" && !timer_is_firing(*target)) {
        throw Failure("the timer is not firing");
    }
    std::cout << total << " cases agree\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, USAGE, differential);
}
