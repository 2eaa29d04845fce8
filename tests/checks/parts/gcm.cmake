# GHASH, AES and GCM.

# Vectors cut at every offset. On a simulator the published ones take minutes, so only the full run
# has them, a file to a test.
add_executable(splits conformance.cpp splits.cpp)
mcv_use_harness(splits)

add_test(NAME splits.host-32 COMMAND splits ${plain_image} ${own_vectors})
if(MCV_VECTORS)
    add_test(NAME splits.host-32.published COMMAND splits ${plain_image} ${MCV_VECTORS})
endif()
foreach(processor IN LISTS MCV_WITH_ASSEMBLY)
    mcv_simulated_image(${processor} ${${processor}_COMPILER} Os default)
    add_test(NAME splits.${name} COMMAND splits ${image} ${own_vectors} "ghash|aes192")
    # msp430-mpy32 has the code of msp430, and rv32ec is too slow.
    if(MCV_FULL_TESTS AND MCV_VECTORS AND NOT processor MATCHES "^(msp430-mpy32|rv32ec)$")
        foreach(file ghash gcm_encrypt_aes128 gcm_encrypt_aes256 gcm_decrypt_aes128 gcm_decrypt_aes256)
            mcv_slow_test(splits.${name}.${file} splits ${image} ${MCV_VECTORS} ${file})
        endforeach()
    endif()
endforeach()

# MCV_STRICT_CT gives AVR other kernels, for which the checks make no exception.
set(gcm_operations " (aes|gcm|modes)$")
set(gcm_routines "--only=gf128|ghash|comb$|^fold$|encode_half|aes|sub_eight")
mcv_size(gcc "clang19;gcc")
foreach(compiler IN LISTS sized)
    mcv_simulated_image(avr ${compiler} Os strict)
    mcv_linkage_command(${name})
    add_test(NAME linkage.${name} COMMAND ${linkage})
    add_test(NAME differential.${name} COMMAND differential ${image} 200 4 only ${gcm_operations})
    add_test(NAME constant_time.${name} COMMAND constant_time ${image} ${gcm_calls})
endforeach()
set(strict ${name})
add_test(NAME shadow_rules.${strict} COMMAND shadow_rules ${image} "gf128|mcv_aes_encrypt")
set(gcm_corpus ${PROJECT_SOURCE_DIR}/fuzz/corpus/avr/gcm.txt)
add_test(NAME twin.${strict} COMMAND differential ${image} 50 1 twin ${avr_twin} only ${gcm_operations})
add_test(NAME interrupts.${strict} COMMAND differential ${image} 50 1 interrupts 101 only ${gcm_operations})
add_test(NAME carries.${strict} COMMAND carries report ${image} ${gcm_routines} ${gcm_corpus})
add_test(NAME mutation.${strict} COMMAND carries mutate ${image} ${gcm_routines} ${gcm_corpus})
mcv_add_vectors(${strict} ${image} "gcm|ghash|ccm|cmac|ctr")

# The default kernels, under keys and data that are random, nearly all zeros and nearly all ones.
add_test(NAME traces.${avr}.gcm COMMAND traces ${avr_image} 6 "gf128|ghash|mcv_aes_(init|encrypt)")

# The exception lets nothing else through: not a missing dummy addition, nor a row that is a cycle
# long; not a jump, a branch or another operation in the place of as many cycles; not a secret index
# into anything but the S-box; and neither kernel under MCV_STRICT_CT.
set(dummies "byte, r19, r20, r21, r22, r23, r24, r25\n")
set(unlike "equal cycles hide unlike instructions after balanced_comb")
plant(unbalanced-comb ${avr} asm/avr/avr_ghash.S "${dummies}" "byte, r19, r20, r21, r22, r23, r24\n")
caught(traces "the traces of mcv_gf128_mul part: .* balanced_comb" ${image} 2 mcv_gf128_mul)
plant(extra-jump ${avr} asm/avr/avr_ghash.S "    .irp ${dummies}"
      "    rjmp 1f\n1:  .irp byte, r19, r20, r21, r22, r23\n")
caught(traces "${unlike}" ${image} 2 mcv_gf128_mul)
plant(branch-for-jump ${avr} asm/avr/avr_ghash.S "    rjmp .Ladded\\n\n"
      "    .if \\n == 7\n    rjmp .Ladded7\n    .else\n    brid .Ladded\\n\n    .endif\n")
caught(traces "${unlike}" ${image} 2 mcv_gf128_mul)
plant(unlike-dummy ${avr} asm/avr/avr_ghash.S "eor  garbage" "mov  garbage")
caught(traces "${unlike}" ${image} 2 mcv_gf128_mul)
plant(uneven-rows ${avr} asm/avr/avr_ghash.S
      ".Lreal\\n:\n" ".Lreal\\n:\n    nop\n")
caught(traces "the traces of mcv_gf128_mul part: .* balanced_comb" ${image} 2 mcv_gf128_mul)
plant(index-past-sbox ${avr} asm/avr/avr_aes.S
      "    lsl  \\byte\n" "    clr  ZH\n    mov  ZL, \\byte\n    lpm  ZL, Z\n    lsl  \\byte\n")
caught(traces "the data address differs at aes_state_rounds" ${image} 2 mcv_aes_encrypt)
plant(strict-comb ${strict} asm/avr/avr_ghash.S "#ifndef MCV_STRICT_CT" "#if 1")
caught(constant_time "steers the branch at balanced_comb" ${image} mcv_gf128_mul)
plant(strict-sbox ${strict} asm/avr/avr_aes.S "#ifndef MCV_STRICT_CT" "#if 1")
caught(constant_time "steers the address at mcv_avr_aes_sub_word" ${image} mcv_aes_init)

plant(early-exit host-gcc-O2-32 lib/bignum/bytes.c
      "len--) {\n        difference" "len--) {\n        if (difference != 0) break;\n        difference")
caught(valgrind "a secret steers mcv_compare" ${VALGRIND} -q $<TARGET_FILE:taint> ${image} mcv_compare)

plant(wide-counter host-32 lib/cipher/run.c "digit != first" "digit != counter")
caught(differential "(ciphertext|tag) of gcm" ${image} 0 200 only "^api aes_gcm")

plant(fresh-stream host-32 lib/cipher/gcm_core.c
      "(g->hash.buffered == 0) {\n            encrypt_counter" "(1) {\n            encrypt_counter")
caught(splits "the streamed ciphertext is" ${image} ${own_vectors} gcm_encrypt)
