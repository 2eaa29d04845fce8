# SHA-512's compression function, beyond what the lists of operations and secret calls give it.

# The C has one rare carry, out of the lowest 16 bits.
plant(sha512-bottom-carry host-32 lib/hash/sha512_compress.c " + (bottom >> 16)" " + (bottom >> 31)")
caught(differential "mismatch in mcv_sha512_compress" ${image} 2000 0 only sha512_compress)

if(NOT MCV_FULL_TESTS)
    return()
endif()

# The Cortex-M4's rolled form is in no default image.
set(rolled $<TARGET_PROPERTY:m4-gcc-Os-small,PATH>)
set(of_the_kernel --only=sha512 ${PROJECT_SOURCE_DIR}/fuzz/corpus/m4/sha512.txt)
add_test(NAME carries.m4-sha512-rolled COMMAND carries report ${rolled} ${of_the_kernel})
add_test(NAME mutation.m4-sha512-rolled COMMAND carries mutate ${rolled} ${of_the_kernel})
add_test(NAME interrupts.m4-sha512-rolled
         COMMAND differential ${rolled} 50 0 interrupts 101 only sha512_compress)
add_test(NAME twin.m4-sha512-rolled COMMAND differential ${rolled} 50 0
         twin $<TARGET_PROPERTY:m4-gcc-Os-c,PATH> only sha512_compress)

# Each kernel gets the shift of sigma1 wrong.
function(plant_in_sha512 base file old new)
    plant(sha512-shift-${base} ${base} asm/${file} "${old}" "${new}")
    caught(differential "mismatch in mcv_sha512_compress" ${image} 1 0 only sha512_compress)
endfunction()

plant_in_sha512(${avr} avr/avr_sha512.S "u_bottom, 3" "u_bottom, 7")
plant_in_sha512(msp430-clang19-Os-default msp430/msp430_sha512.S "0xffff>>6" "0xffff>>5")
plant_in_sha512(m4-gcc-Os-default armv7m/armv7m_sha512.S "6, 19, 61" "5, 19, 61")
plant_in_sha512(m0-gcc-Os-default armv6m/armv6m_sha512.S "6, 19, 61" "5, 19, 61")
plant_in_sha512(rv32imc-gcc-Os-default rv32/rv32_sha512.S "6, 19, 61" "5, 19, 61")

# The right sum, with its carry found by a branch.
plant(sha512-carry-branch rv32imc-gcc-Os-default asm/rv32/rv32_sha512.S
      "    sltu  spare, \\to_low, \\from_low\n"
      "    li    spare, 0\n    bgeu  \\to_low, \\from_low, 8f\n    li    spare, 1\n8:\n")
caught(constant_time "steers the branch at mcv_sha512_compress" ${image} mcv_sha512$)
