# A cross build has the embedded tests, and the demo. A host build has the embedded tests too, and
# the checks, which drive builds for the host and for each simulated processor.
option(MCV_FULL_TESTS "Run the slow sweeps and the build matrices whole" OFF)
option(MCV_FUZZ "Build the fuzzer in place of the checks; needs clang" OFF)
set(MCV_VECTORS "" CACHE PATH "A folder of published vectors for the conformance test")

# Sets `sized` to the first value in the usual run, and to the second in the full one.
macro(mcv_size usual full)
    if(MCV_FULL_TESTS)
        set(sized ${full})
    else()
        set(sized ${usual})
    endif()
endmacro()

include(cmake/curves.cmake)
include(cmake/expect.cmake)

if(CMAKE_CROSSCOMPILING)
    add_subdirectory(runners)
    add_subdirectory(embedded)
    add_subdirectory(../examples/demo demo)
    return()
endif()

enable_language(CXX)
include(cmake/harness.cmake)
include(cmake/images.cmake)

if(MCV_FUZZ)
    add_subdirectory(../fuzz fuzz)
else()
    add_subdirectory(embedded)
    add_subdirectory(checks)
    add_subdirectory(../bench bench)
endif()
