// Compares mcv_opf_check_prime with GMP.
//
//   bases STEP     At every STEP-th length and for every u, the search ends within its bound, on a
//                  factor of p or a base whose Jacobi symbol is -1. The verdict is right where the
//                  search is longest.
//   every BITS     The verdict is right for every u, at each length up to that.
//   lengths STEP   At every STEP-th length down from the longest, it is right for a prime and for a
//                  composite that only the power shows.
#include <motecurve/opf.h>

#include "../harness/require.h"
#include "../operations/opf.h"
#include "program.h"
#include "some.h"

namespace
{

constexpr unsigned GREATEST_BASE = 79; // as lib/opf/opf_prime.c says

std::string name_of(const OpfField &f)
{
    return "u = " + f.u.get_str() + " at " + std::to_string(f.bits) + " bits";
}

void check_verdict(Target &target, const OpfField &f)
{
    const Bytes fresh = f.set_up(target);
    Bytes field = fresh;
    const int status = target.call_for_status("mcv_opf_check_prime", {out(field)});
    require(status == (f.is_prime() ? MCV_OK : MCV_ERR_NOT_PRIME),
            "wrong verdict for " + name_of(f));
    require(field == fresh, "the field is changed for " + name_of(f));
}

// The least odd q whose Jacobi symbol is not 1.
unsigned end_of_search(const Int &p)
{
    unsigned q = 3;
    while (mpz_ui_kronecker(q, p.get_mpz_t()) == 1) {
        q += 2;
    }
    return q;
}

size_t bases(Target &target, size_t bits)
{
    std::pair<unsigned, unsigned> longest; // q and u
    for (unsigned u = MCV_OPF_MIN_U; u <= MCV_OPF_MAX_U; u++) {
        const OpfField f(bits, u);
        const unsigned q = end_of_search(f.p);
        const unsigned base = target.call("probe_opf_proth_base", {u, bits});
        if (q > GREATEST_BASE || base != (f.p % q == 0 ? 0 : q)) {
            throw Failure("wrong base for " + name_of(f));
        }
        longest = std::max(longest, {q, u});
    }
    const OpfField f(bits, longest.second);
    check_verdict(target, f);
    std::cout << "the search reaches " << longest.first << " for " << name_of(f) << '\n';
    return MCV_OPF_MAX_U - MCV_OPF_MIN_U + 1;
}

size_t every(Target &target, size_t bits)
{
    size_t total = 0;
    for (unsigned u = MCV_OPF_MIN_U; u <= MCV_OPF_MAX_U; u++, total++) {
        check_verdict(target, {bits, u});
    }
    return total;
}

size_t prime_and_composite(Target &target, size_t bits)
{
    std::set<bool> seen;
    for (unsigned u = MCV_OPF_MAX_U; u >= MCV_OPF_MIN_U && seen.size() < 2; u--) {
        const OpfField f(bits, u);
        if (f.p % end_of_search(f.p) != 0 && seen.insert(f.is_prime()).second) {
            check_verdict(target, f);
        }
    }
    require(seen.size() == 2, "no prime has " + std::to_string(bits) + " bits");
    return seen.size();
}

void opf_primes(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const std::map<std::string, size_t (*)(Target &, size_t)> modes = {
        {"bases", bases}, {"every", every}, {"lengths", prime_and_composite}};
    const int number = std::stoi(args[2]);
    const int step = args[1] == "every" ? 32 : 32 * std::max(1, number);
    size_t total = 0;
    for (int bits = args[1] == "every" ? number : MCV_OPF_MAX_BITS; bits >= MCV_OPF_MIN_BITS;
         bits -= step) {
        total += modes.at(args[1])(*target, bits);
    }
    require_some(total, "field");
    std::cout << total << " fields agree\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, "IMAGE (bases STEP | every BITS | lengths STEP)", opf_primes);
}
