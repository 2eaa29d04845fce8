// Every public function that takes a secret, called with public inputs that stay the same and
// secrets that change. All the constant-time checks use this list. A public input that steers
// nothing may be marked as secret too, and then the proof covers all its values.
#pragma once

#include <functional>

#include "../harness/target.h"
#include "rows.h"

struct SecretCall {
    std::string name; // the function, and for one that takes a curve, " on " and the curve

    // Every call that it makes on the target is judged. Variant 0 has random secrets, 1 the least,
    // 2 the greatest, 3 to 5 other extremes, and the rest are random again.
    std::function<void(Target &, unsigned variant)> run;
};

// A public function is among the Rows<SecretCall>, or else among the Rows<TakesNoSecret>.
struct TakesNoSecret {
    std::string function;
};

// Those in whose names the regular expression is found.
std::vector<SecretCall> secret_calls(const std::string &pattern = "");

// A value from 1 to limit - 1. Another salt gives another random value.
Int secret_below(const Int &limit, unsigned variant, unsigned salt);

// Never all zeros.
Bytes secret_bytes(size_t size, unsigned variant, unsigned salt);

// As near to those as a seed may be: no run of equal bytes is longer than 15.
Bytes secret_seed(size_t size, unsigned variant);
