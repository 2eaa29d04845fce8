# The kernels of asm/armv6m and asm/rv32 that no default image has, and the faults that their
# machines must notice.

# Checks the kernels of a kind of build over the corpora of some rows. Sets `name` and `image`.
function(check_kernels processor kind twin)
    mcv_simulated_image(${processor} gcc Os ${kind})
    set(corpus)
    foreach(row IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/corpus/${row}/*.txt)
        list(APPEND corpus ${files})
    endforeach()
    add_test(NAME carries.${name} COMMAND carries report ${image} ${corpus})
    mcv_size(5 30)
    add_test(NAME interrupts.${name} COMMAND differential ${image} ${sized} 0 interrupts 101)
    if(MCV_FULL_TESTS)
        add_test(NAME mutation.${name} COMMAND carries mutate ${image} ${corpus})
        add_test(NAME twin.${name} COMMAND differential ${image} 100 0 twin $<TARGET_PROPERTY:${twin},PATH>)
    endif()
endfunction()

check_kernels(m0 small m0-gcc-Os-small-c m0)
check_kernels(m3 default m0-gcc-Os-c m0)
if(MCV_FULL_TESTS)
    foreach(processor m0 rv32imc)
        mcv_image(${processor}-gcc-Os-small-c ${processor} gcc -Os -DMCV_SMALL -DMCV_NO_ASM)
    endforeach()
    check_kernels(rv32imc small rv32imc-gcc-Os-small-c rv32imc)
    check_kernels(rv32ec small rv32imc-gcc-Os-small-c rv32ec)
    check_kernels(rv32imc strict rv32imc-gcc-Os-c rv32imc rv32ec)
endif()

# Plants instructions at the start of mcv_limbs_add_product(r, a, b, n).
function(plant_in_kernel name processor)
    set(folder ${${processor}_FOLDER})
    set(start "FUNCTION mcv_limbs_add_product\n")
    list(JOIN ARGN "\n" lines)
    plant(${name}-${processor} ${processor}-gcc-Os-default asm/${folder}/${folder}_limbs.S "${start}" "${start}${lines}\n")
    set(fault ${fault} PARENT_SCOPE)
    set(image ${image} PARENT_SCOPE)
endfunction()

set(other_factor_m0 "adds r2, #1")
set(other_factor_rv32imc "addi a2, a2, 1")
set(pause ".rept 32" nop .endr)
set(below_stack_m0 "mov r12, r3" "mov r3, sp" "subs r3, #4" "str r2, [r3]" ${pause} "ldr r2, [r3]" "mov r3, r12")
set(below_stack_rv32imc "sw a2, -4(sp)" ${pause} "lw a2, -4(sp)")
set(idle_carry_m0 "cmp r2, r2" "mov r12, r2" "sbcs r2, r2" "add r2, r12")
set(idle_carry_rv32imc "sltu t0, a2, a2" "add a2, a2, t0")
set(false_bound_m0 "CARRY_ALWAYS set, \"planted\"" ${idle_carry_m0})
set(false_bound_rv32imc "CARRY_ALWAYS set, \"planted\"" ${idle_carry_rv32imc})
# Each puts the register back, which would not satisfy a handler that came meanwhile.
set(reserved_m0 "mov r12, r9" "mov r9, r0" "mov r9, r12")
set(reserved_rv32imc "mv t0, gp" "mv gp, a0" "mv gp, t0")

foreach(processor m0 rv32imc)
    file(GLOB corpus ${PROJECT_SOURCE_DIR}/fuzz/corpus/${processor}/*.txt)
    set(of_the_kernel --only=^mcv_limbs_add_product$ ${corpus})

    plant_in_kernel(unlike-twin ${processor} ${other_factor_${processor}})
    caught(differential "mcv_limbs_add_product differs from its twin" ${image} 20 0
           twin $<TARGET_PROPERTY:${processor}-gcc-Os-c,PATH> only add_product)

    plant_in_kernel(below-stack ${processor} ${below_stack_${processor}})
    caught(differential "mcv_limbs_add_product.* touches memory outside" ${image} 1 0 only add_product)
    mcv_expect_catch(interrupts.${fault} "mismatch in mcv_limbs_add_product"
                     $<TARGET_FILE:differential> ${image} 200 0 interrupts 101 only add_product)

    plant_in_kernel(idle-carry ${processor} ${idle_carry_${processor}})
    caught(carries "mcv_limbs_add_product\\+0x[04] was never seen set" report ${image} ${of_the_kernel})
    mcv_expect_catch(mutation.${fault} "^  mcv_limbs_add_product\\+0x[04]$"
                     $<TARGET_FILE:carries> mutate ${image} ${of_the_kernel})

    plant_in_kernel(false-bound ${processor} ${false_bound_${processor}})
    caught(carries "was seen clear, against its note" report ${image} ${of_the_kernel})

    plant_in_kernel(reserved-register ${processor} ${reserved_${processor}})
    caught(differential "mcv_limbs_add_product.* changes (r9|gp)" ${image} 1 0 only add_product)
endforeach()

plant_in_kernel(thread-pointer rv32imc "addi tp, tp, 0")
caught(differential "changes gp or tp" ${image} 1 0 only add_product)

# As numbers, since the assembler refuses them too: it al; movw r12, #0; umull r12, r4, r0, r0.
plant_in_kernel(if-then m0 ".inst.n 0xbfe8" nop)
caught(differential "is an instruction that the core lacks" ${image} 1 0 only add_product)
plant_in_kernel(wide-move m0 ".inst.w 0xf2400c00")
caught(differential "is an instruction that the core lacks" ${image} 1 0 only add_product)
plant_in_kernel(long-product m0 ".inst.w 0xfba0c400")
caught(differential "is an instruction that the core lacks" ${image} 1 0 only add_product)

plant_in_kernel(unaligned m0 "adds r1, #1" "ldr r2, [r1]")
caught(differential "mcv_limbs_add_product.* makes an unaligned access" ${image} 1 0 only add_product)

# An M3 allows that, but not of a block.
plant_in_kernel(unaligned-block m3 "adds r1, #1" "ldm r1!, {r2, r3}")
caught(differential "mcv_limbs_add_product.* makes an unaligned access" ${image} 1 0 only add_product)

# QEMU and the RISC-V machine must run the same instructions.
find_program(MCV_QEMU_RISCV qemu-riscv32 REQUIRED)
mcv_program_image(rv32-workload rv32imc rv32_workload.S LIBRARY rv32imc-gcc-Os-default LINK -Wl,-e,reset)
add_test(NAME against_qemu.rv32 COMMAND against_qemu ${MCV_QEMU_RISCV} ${image})

# Only the machine's stack lies at 0x2000xxxx.
plant(unlike-path-rv32 rv32-workload tests/image/rv32_workload.S "FUNCTION workload\n"
      "FUNCTION workload\n    srli t0, sp, 16\n    li t1, 0x2000\n    beq t0, t1, 1f\n    nop\n1:\n")
caught(against_qemu "QEMU runs workload\\+0x" ${MCV_QEMU_RISCV} ${image})
