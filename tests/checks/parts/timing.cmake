# The cycle models of the 32-bit processors, against sequences that are counted by hand.
add_executable(timing timing.cpp)
mcv_use_harness(timing)

# Also plants a fault, which changes what one sequence should be charged.
function(check_timing core processor old new message)
    mcv_program_image(${core}-timing ${processor} ${core}_timing.S)
    add_test(NAME timing.${core} COMMAND timing ${image})

    plant(miscounted-${core} ${core}-timing tests/image/${core}_timing.S "${old}" "${new}")
    caught(timing "${message}" ${image})
endfunction()

check_timing(m0 m0 "uxth r3, r0" "ldr r3, [sp]" "timed_arithmetic is charged 16 cycles, not 15")
check_timing(m3 m3 "umull" "umlal" "timed_products is charged 38 cycles, not 36")
check_timing(m4 m4 "ldr r3, [r1]" "ldr r3, [r0]" "timed_loads is charged 25 cycles, not 24")
plant(aligned-run m4-timing tests/image/m4_timing.S "nop.n /* off" "nop.w /* off")
caught(timing "timed_unaligned_.* is charged 0 stalls, not" ${image})
check_timing(rv32 rv32imc "mv a3, a2" "mv a2, a3" "timed_compressed_loads is charged 30 cycles, not 29")
