// Every assembly kernel and public function must be called by an operation, and every public
// function must be among the secret calls or be named as taking none.
#include <algorithm>

#include "../harness/machine.h"
#include "../harness/pattern.h"
#include "../operations/mutator.h"
#include "../operations/secret_calls.h"
#include "declarations.h"
#include "program.h"
#include "some.h"

namespace
{

bool takes_no_secret(const std::string &function)
{
    const auto &rows = Rows<TakesNoSecret>::all();
    return std::any_of(rows.begin(), rows.end(),
                       [&](const auto &row) { return row.function == function; });
}

std::set<std::string> kernels_of(const Arguments &images)
{
    // Kernels call these, with a convention of their own; the carry coverage has them.
    const Pattern is_shared_routine("^mcv_(msp430|armv6m|armv7m|avr|rv32)_");
    std::set<std::string> all;
    for (const std::string &image : images) {
        const std::vector<std::string> kernels = open_machine<KernelMachine>(image)->kernels();
        std::copy_if(kernels.begin(), kernels.end(), std::inserter(all, all.end()),
                     [&](const std::string &kernel) { return !is_shared_routine.is_in(kernel); });
    }
    return all;
}

// By the operations of one family, or of all.
std::set<std::string> called_by_operations(const std::string &image, const std::string &family)
{
    const std::unique_ptr<Target> target = open_target(image);
    Random random(1);
    for (const Operation &operation : operations()) {
        const size_t cases = family.empty() || operation.family == family ? 16 : 0;
        for (const Domain &domain : operation.domains) {
            for (size_t i = 0; i < cases; i++) {
                run_case(*target, random_case(operation, domain, random));
            }
        }
    }
    return target->functions_called();
}

// The host's image with 32-bit limbs is for the kernels that only that width has.
void completeness(const Arguments &args)
{
    std::set<std::string> wanted = declared_functions(args[0]);
    require_some(wanted.size(), "function of " + args[0]);
    const std::set<std::string> kernels = kernels_of({args.begin() + 3, args.end()});

    std::set<std::string> called = called_by_operations(args[1], "");
    called.merge(called_by_operations(args[2], "field"));
    const std::unique_ptr<Target> with_secrets = open_target(args[1]);
    for (const SecretCall &call : secret_calls()) {
        call.run(*with_secrets, 0);
    }

    std::string missing;
    for (const std::string &function : wanted) {
        if (!takes_no_secret(function) && with_secrets->functions_called().count(function) == 0) {
            missing += "\n  " + function + " is not among the calls with secrets";
        }
    }
    wanted.insert(kernels.begin(), kernels.end());
    for (const std::string &function : wanted) {
        if (called.count(function) == 0) {
            missing += "\n  " + function + " has no row among the operations";
        }
    }
    if (!missing.empty()) {
        throw Failure("something is not checked" + missing);
    }
    std::cout << wanted.size() << " kernels and public functions are all checked\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 4, "HEADER_FOLDER HOST_16 HOST_32 ASSEMBLY_IMAGE...",
                     completeness);
}
