# The library as its users meet it. Each test builds what it needs in a folder outside the checkout.
set(here ${CMAKE_CURRENT_SOURCE_DIR})

find_package(PkgConfig REQUIRED)
pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr libelf)
add_executable(run_avr ../runners/host/run_avr.c)
target_link_libraries(run_avr PkgConfig::SIMAVR)
add_executable(run_msp430 ../runners/host/run_msp430.cpp)
mcv_use_harness(run_msp430)

# user_test(name module.function argument...). Each function plants its own faults.
function(user_test name)
    add_test(NAME users.${name} COMMAND ${MCV_PYTHON} -B ${here}/run.py ${ARGN})
    set_tests_properties(users.${name} PROPERTIES ENVIRONMENT
                         "MCV_BUILD=${PROJECT_BINARY_DIR};MCV_NEW_AVR_GCC=${MCV_NEW_AVR_GCC}")
endfunction()

foreach(way makefile add_subdirectory package drop_in arduino)
    user_test(${way} ways_in.${way})
endforeach()
user_test(flat_assembly ways_in.flat_assembly)

user_test(manual manual.code)
mcv_size(3 1000)
user_test(openssl manual.openssl ${sized})

user_test(example.sensor examples.sensor)
user_test(example.find_hub examples.find_hub ${MCV_VECTORS})

user_test(headers builds.headers)
user_test(self_test builds.self_test)
user_test(pay_for_use.avr builds.pay_for_use atmega128-gcc avr-gcc-Os-default)
user_test(odd_addresses.m0 builds.odd_addresses m0-gcc m0-gcc-Os-default)
user_test(odd_addresses.msp430 builds.odd_addresses mpy32-clang msp430-mpy32-clang19-Os-default)
mcv_size(avrxmega7 all)
user_test(avr_families builds.avr_families ${sized})

add_executable(self_test_answers self_test_answers.cpp)
mcv_use_harness(self_test_answers)
add_test(NAME users.self_test_answers
         COMMAND self_test_answers ${PROJECT_SOURCE_DIR}/lib)
mcv_expect_catch(self_test_answers "lacks the lines" $<TARGET_FILE:self_test_answers>
                 ${PROJECT_SOURCE_DIR}/lib/self_test)

# user_build(board self-tests flag...) builds the library with the flags, and runs the self-tests.
function(user_build board self_tests)
    list(JOIN ARGN "" flags)
    user_test(flags.${board}${flags} builds.flags ${board} ${self_tests} ${ARGN})
endfunction()

set(strict -std=c99 -pedantic-errors)
set(frames -fno-omit-frame-pointer)
set(light sha256,aes_gcm,aes_ccm,secp160r1)

# The usual run's sample. With __GNUC__ undefined, clang stands for an unknown compiler.
user_build(atmega128-gcc ${light},opf160_mont -O0 ${strict})
user_build(m4-gcc all -O3 -flto ${frames})
user_build(host-clang all -O1 -fgnuc-version=0 ${strict})

# What is particular to one processor or one promise.
file(GLOB parts CONFIGURE_DEPENDS parts/*.cmake)
foreach(part IN LISTS parts)
    include(${part})
endforeach()

if(NOT MCV_FULL_TESTS)
    return()
endif()

# Every level with each compiler on each kind of assembly. The other flags and the options take
# turns, so that each meets every processor.
set(turn_O0 ${frames} -DMCV_SMALL)
set(turn_Og -DMCV_STRICT_CT)
set(turn_O1 ${strict} -DMCV_NO_ASM)
set(turn_O2 ${frames})
set(turn_O3 ${strict})
set(turn_Os -DMCV_NO_ASM -DMCV_SMALL -DMCV_STRICT_CT)
foreach(level O0 Og O1 O2 O3 Os)
    user_build(atmega2560-gcc ${light},ted127 -${level} ${turn_${level}})
    user_build(m4-gcc all -${level} ${turn_${level}})
endforeach()
foreach(level O0 Og Os O2)
    user_build(atmega2560-gcc14 ${light},ted127,curve25519 -${level})
endforeach()
user_build(atmega1284p-gcc14 ${light} -O3 -flto -mrelax ${frames} ${strict})
set(allocator_O0 -mllvm -optimize-regalloc) # see docs/vendoring.md
foreach(level O0 O1 O3)
    user_build(atmega1284p-clang ${light} -${level} ${turn_${level}} ${allocator_${level}})
    user_build(m4-clang all -${level} ${turn_${level}})
    user_build(mpy16-clang ${light} -${level} ${turn_${level}})
endforeach()
user_build(atmega1284p-gcc ${light} -Os -flto -mrelax -DMCV_SMALL -DMCV_STRICT_CT)
user_build(m0-clang ${light},curve25519 -O0 ${frames})
user_build(m0-gcc all -O0 ${frames})
user_build(m0-gcc all -Os -flto)
user_build(rv32ec-gcc all -O0 ${frames})
user_build(rv32imc-gcc all -O3 -flto ${strict})
user_build(rv32imc-clang all -O2 ${frames} -DMCV_NO_ASM -DMCV_STRICT_CT)
user_build(host-gcc all -O3 -flto)
user_test(fetch_content ways_in.fetch_content)
user_test(flat_assembly.options ways_in.flat_assembly -DMCV_SMALL -DMCV_STRICT_CT)
user_test(narrow_int builds.narrow_int ${light},ted127,opf160_mont,opf160_glv)
user_test(narrow_int.c builds.narrow_int ${light},ted127,opf160_mont,p256,p224,secp256k1 -DMCV_NO_ASM)
user_test(narrow_int.p384 builds.narrow_int p384 -DMCV_NO_ASM -DMCV_SMALL)
set(MCV_MSP430_AS msp430-elf-as CACHE STRING "GNU as for MSP430, for the full tests")
user_test(gnu_as.msp430 builds.gnu_as ${MCV_MSP430_AS})
user_test(no_multiplier.gcc builds.no_multiplier gcc ${light},opf160_mont)
user_test(no_multiplier.clang builds.no_multiplier clang sha256,aes_gcm,opf160_mont)
user_test(pay_for_use.m0 builds.pay_for_use m0-gcc m0-gcc-Os-default)
user_test(pay_for_use.rv32 builds.pay_for_use rv32imc-gcc rv32imc-gcc-Os-default)
user_test(pay_for_use.m4 builds.pay_for_use m4-gcc m4-gcc-Os-default)
