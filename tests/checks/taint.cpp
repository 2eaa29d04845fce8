// Under Valgrind, with the secrets marked undefined, no branch or address may depend on one.
#include <valgrind/memcheck.h>

#include "../operations/secret_calls.h"
#include "program.h"

namespace
{

void taint(const Arguments &args)
{
    if (RUNNING_ON_VALGRIND == 0) {
        throw std::runtime_error("this check means nothing unless Valgrind runs it");
    }
    const std::unique_ptr<Target> target = open_target(args[0]);
    for (const SecretCall &call : secret_calls()) {
        call.run(*target, 0);
        if (VALGRIND_COUNT_ERRORS != 0) {
            throw Failure("a secret steers " + call.name);
        }
    }
    std::cout << secret_calls().size() << " calls are clean\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE", taint);
}
