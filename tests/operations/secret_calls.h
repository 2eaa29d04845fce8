// Every public function that takes a secret, called with public inputs that stay the same and
// secrets that change. All the constant-time checks use this list.
#pragma once

#include <functional>

#include "../harness/target.h"
#include "../reference/curve.h"

struct SecretCall {
    std::string name;

    // Its last call on the target is the one to judge. Variant 0 has random secrets, 1 the least,
    // 2 the greatest, 3 to 5 other extremes, and the rest are random again.
    std::function<void(Target &, unsigned variant)> run;
};

std::vector<SecretCall> secret_calls();
