// What tells one fuzz target from another. The build defines it for each, from target.cpp.
#pragma once

struct FuzzTarget {
    const char *name;
    const char *family; // of operations
    const char *images; // their paths, with commas between
};

extern const FuzzTarget this_target;
