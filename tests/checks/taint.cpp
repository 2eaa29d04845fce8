// Under Valgrind, with the secrets marked undefined, no branch or address may depend on one.
#include <valgrind/memcheck.h>

#include "../harness/machine.h"
#include "../harness/require.h"
#include "../operations/secret_calls.h"
#include "program.h"

namespace
{

// Valgrind's other tools ignore the marks, and so find nothing.
bool secrets_are_tracked()
{
    uint8_t secret = 0;
    uint8_t undefined_bits = 0;
    VALGRIND_MAKE_MEM_UNDEFINED(&secret, 1);
    return VALGRIND_GET_VBITS(&secret, &undefined_bits, 1) == 1 && undefined_bits == 0xff;
}

void taint(const Arguments &args)
{
    require(secrets_are_tracked(), "this check means nothing unless Valgrind's Memcheck runs it");
    const std::unique_ptr<Target> target = open_target(args[0]);
    require(dynamic_cast<Machine *>(target.get()) == nullptr,
            "secrets are marked only on the host");
    const std::vector<SecretCall> calls = secret_calls(args.size() > 1 ? args[1] : "");
    for (const SecretCall &call : calls) {
        call.run(*target, 0);
        if (VALGRIND_COUNT_ERRORS != 0) {
            throw Failure("a secret steers " + call.name);
        }
    }
    std::cout << calls.size() << " calls are clean\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE [PATTERN_OF_NAMES]", taint);
}
