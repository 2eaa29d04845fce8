# The libFuzzer targets. Each case of a host target runs at both limb widths and with MCV_SMALL.
# Each processor with assembly has a target of its own name, which runs the kernels' operations.
# The host's images are checked builds, so a case may also find a broken contract.
set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
set(instrument -O2 ${sanitize} -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)

set_target_properties(motecurve motecurve_uecc PROPERTIES EXCLUDE_FROM_ALL ON) # the images stand in for them
add_library(fuzz_cases OBJECT fuzz_cases.cpp)
mcv_use_harness(fuzz_cases)

function(mcv_fuzz_target name family)
    list(JOIN ARGN "," images)
    add_executable(fuzz_${name} target.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE TARGET_NAME="${name}" TARGET_FAMILY="${family}"
                                                    TARGET_IMAGES="${images}")
    target_link_options(fuzz_${name} PRIVATE ${sanitize} -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} fuzz_cases harness)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set(fuzz_targets ${fuzz_targets} ${name} PARENT_SCOPE)
endfunction()

foreach(option MCV_LIMB_BITS=32 MCV_LIMB_BITS=16 MCV_SMALL)
    string(REGEX REPLACE "MCV_|LIMB_BITS=" "" name fuzz-${option})
    mcv_image(${name} host clang ${instrument} -DMCV_CHECKED -D${option})
    list(APPEND host_images ${image})
endforeach()
foreach(family field group api)
    mcv_fuzz_target(${family} ${family} ${host_images})
endforeach()

foreach(processor IN LISTS MCV_WITH_ASSEMBLY)
    mcv_image(fuzz-${processor} ${processor} ${${processor}_COMPILER} -Os)
    mcv_fuzz_target(${processor} field ${image})
endforeach()

# These have other kernels, by their options or their core. The usual run leaves them to tools/fuzz.
set(simulated ${MCV_WITH_ASSEMBLY})
add_custom_target(other_fuzzers)
set(flags_options -DMCV_SMALL -DMCV_STRICT_CT)
set(flags_small -DMCV_SMALL)
foreach(target avr-options m4-options m3 m0-small rv32imc-small rv32ec-small)
    string(REPLACE "-" ";" words ${target})
    list(POP_FRONT words processor kind)
    mcv_image(fuzz-${target} ${processor} gcc -Os ${flags_${kind}})
    mcv_fuzz_target(${target} field ${image})
    if(MCV_FULL_TESTS)
        list(APPEND simulated ${target})
    else()
        set_target_properties(fuzz-${target} fuzz_${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    add_dependencies(fuzz_${target} fuzz-${target})
    add_dependencies(other_fuzzers fuzz_${target})
endforeach()
list(JOIN fuzz_targets "\n" lines)
file(WRITE ${PROJECT_BINARY_DIR}/targets.txt "${lines}\n")

add_executable(carries ../tests/checks/carries.cpp)
mcv_use_harness(carries)
set_target_properties(carries PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A short seeded pass of each target.
set(seeded -seed=1 -max_len=4096 -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/)
mcv_size(15000 50000)
add_test(NAME fuzz.field COMMAND fuzz_field ${seeded} -runs=${sized})
add_test(NAME fuzz.group COMMAND fuzz_group ${seeded} -runs=1500)
add_test(NAME fuzz.api COMMAND fuzz_api ${seeded} -runs=1500)
mcv_size(1500 10000)
foreach(processor IN LISTS simulated)
    add_test(NAME fuzz.${processor} COMMAND fuzz_${processor} ${seeded} -runs=${sized})
    # Under a thousand features would mean that the simulator's coverage does not reach libFuzzer.
    set_tests_properties(fuzz.${processor} PROPERTIES
                         FAIL_REGULAR_EXPRESSION "DONE +corp;DONE +ft: [0-9][0-9]?[0-9]? ")
endforeach()

# secp160r1's keys of 161 bits, 2^160 and n - 1, in buffers of just their size under the sanitizers.
foreach(key 010000000000000000000000000000000000000000 0100000000000000000001f4c8f927aed3ca752256)
    add_test(NAME fuzz.long_key.${key} COMMAND fuzz_api "--replay=public_key secp160r1 00000000 ${key}")
endforeach()

# tools/fuzz starts from these, and would pass over one that is no longer a case.
foreach(name blinded spki)
    file(STRINGS corpus/api/${name}.txt cases REGEX "^[a-z]")
    foreach(case IN LISTS cases)
        list(FIND cases "${case}" index)
        add_test(NAME fuzz.${name}.${index} COMMAND fuzz_api "--replay=${case}")
    endforeach()
endforeach()

# The faults that they must find: a carry that random operands reach once in 2^128 tries or less
# often, in C and in assembly, and a read one byte past a buffer.
mcv_planted_image(fuzz-planted-carry fuzz-16 lib/field/field_p192.c
                  "fold_p192(r, fold_p192(r, (mcv_limb)sum));" "fold_p192(r, (mcv_limb)sum);")
mcv_expect_catch(fuzz.field "tools/fuzz --replay field 'field_(mul|sqr) p192 "
                 $<TARGET_FILE:fuzz_field> ${seeded} -runs=200000 "--only=^field_(mul|sqr)" --image=${image})

mcv_planted_image(fuzz-planted-assembly fuzz-avr asm/avr/avr_linear.S "(\\k+1)/8+1" "\\k/8+1")
mcv_expect_catch(fuzz.avr "tools/fuzz --replay avr 'field_(add|sub) secp160r1 "
                 $<TARGET_FILE:fuzz_avr> ${seeded} -runs=400000 "--only=^field_(add|sub)" --image=${image})
mcv_expect_catch(fuzz.replay "mismatch in mcv_secp160r1_add" $<TARGET_FILE:fuzz_avr> --image=${image}
                 "--replay=field_add secp160r1 00000000 ffffffffffffffffffffffffffffffffffffffff ffffffffffffffffffffffffffffffffffffffff")

mcv_planted_image(fuzz-planted-overread fuzz-32 lib/protocol/der.c
                  "in[1] > left - HEADER_BYTES" "in[1] > left - 1")
mcv_size(--only=_der --only=.) # among all the operations, the time that it takes is a matter of luck
mcv_expect_catch(fuzz.api "AddressSanitizer: heap-buffer-overflow"
                 $<TARGET_FILE:fuzz_api> ${seeded} -runs=50000 ${sized} --image=${image})
set_tests_properties(planted.fuzz.api PROPERTIES COST 100) # the longest, so it starts first

mcv_planted_image(fuzz-planted-key-overread fuzz-32 lib/protocol/der_key_refusal.c "end - at < 2" "end - at < 1")
mcv_expect_catch(fuzz.spki "AddressSanitizer: heap-buffer-overflow"
                 $<TARGET_FILE:fuzz_api> ${seeded} -runs=200000 --only=spki_read --image=${image})
