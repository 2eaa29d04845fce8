// The library as a shared object in this process. Each buffer is a heap block of its exact size,
// for AddressSanitizer, and under Valgrind the secret ones are undefined during a call.
#pragma once

#include "target.h"

std::unique_ptr<Target> open_host(const std::string &path);
