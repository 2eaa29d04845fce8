// Compares the Optimal Prime Field library with GMP at every length, or at every STEP-th down from
// the longest, each at the least and the greatest u.
#include <motecurve/opf.h>

#include "../operations/mutator.h"
#include "../operations/opf.h"
#include "program.h"
#include "some.h"

namespace
{

size_t check_field(Target &target, int words, unsigned u, size_t count, Random &random)
{
    size_t total = 0;
    for (const Operation &operation : operations()) {
        if (operation.name.rfind("opf_", 0) != 0 || operation.family != "group") {
            continue;
        }
        for (size_t i = 0; i < count; i++, total++) {
            Case c = random_case(operation, operation.domain_named(OPF_ANY_LENGTH), random);
            c.knobs[OPF_LENGTH_KNOB] = words - 2;
            c.operands.back() = big_endian(u, 2);
            if (random.one_in(2)) {
                operation.relate(c, random);
            }
            run_case(target, c);
        }
    }
    return total;
}

void opf_lengths(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const int step = std::max(1, std::stoi(args[1]));
    Random random(1);
    size_t total = 0;
    for (int words = MCV_OPF_WORDS(MCV_OPF_MAX_BITS); words >= 2; words -= step) {
        for (const unsigned u : {MCV_OPF_MIN_U, MCV_OPF_MAX_U}) {
            total += check_field(*target, words, u, std::stoul(args[2]), random);
        }
    }
    require_some(total, "case");
    std::cout << total << " cases agree\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, "IMAGE STEP CASES", opf_lengths);
}
