# The reference, the harness and the operations, which the checks, the fuzzer and the benchmark share.
find_package(PkgConfig REQUIRED)
pkg_check_modules(HARNESS REQUIRED IMPORTED_TARGET gmpxx libcrypto libelf simavr unicorn)

file(GLOB harness_sources CONFIGURE_DEPENDS reference/*.cpp harness/*.cpp shadow/*.cpp operations/*.cpp)
# Not an archive, from which the linker would drop the files that only add rows to a list.
add_library(harness OBJECT ${harness_sources})
target_include_directories(harness PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_features(harness PUBLIC cxx_std_17)
target_compile_options(harness PUBLIC -Wall -Wextra)
target_link_libraries(harness PUBLIC PkgConfig::HARNESS ${CMAKE_DL_LIBS})
# GCC crashes on a header that was precompiled at another level.
set_source_files_properties(harness/avr.cpp harness/cortex_m.cpp harness/msp430.cpp harness/msp430_core.cpp
                            harness/riscv.cpp harness/xtensa.cpp harness/plain_machine.cpp
                            PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

target_precompile_headers(harness PRIVATE <gmpxx.h> <algorithm> <array> <filesystem> <fstream> <functional>
                          <iostream> <map> <memory> <optional> <random> <set> <sstream> <vector>)

function(mcv_use_harness program)
    target_link_libraries(${program} harness)
    target_precompile_headers(${program} REUSE_FROM harness)
endfunction()
