# The faults that the Cortex-M4's machine must notice.
set(m4 m4-gcc-Os-default)
get_target_property(m4_twin m4-gcc-Os-c PATH)
file(GLOB m4_corpus ${PROJECT_SOURCE_DIR}/fuzz/corpus/m4/*.txt)

# QEMU and the machine must run the same instructions.
find_program(MCV_QEMU_ARM qemu-system-arm REQUIRED)
set(qemu ${MCV_QEMU_ARM} -M mps2-an386 -display none -monitor none -serial none -semihosting -kernel)
mcv_program_image(m4-workload m4 m4_workload.S LIBRARY ${m4})
add_test(NAME against_qemu.m4 COMMAND against_qemu ${qemu} ${image})

# Only QEMU reports an instruction that is skipped.
plant(skipped-instruction m4-workload tests/image/m4_workload.S "    add   sp, #SPACE"
      "    cmp   r0, r0\n    it    ne\n    movne r0, #0\n    add   sp, #SPACE")
caught(against_qemu "QEMU runs workload\\+0x" ${qemu} ${image})

set(limbs asm/armv7m/armv7m_limbs.S)
plant(unlike-twin-m4 ${m4} ${limbs} "umaal word, carry, other, B" "umlal word, carry, other, B")
caught(differential "mcv_limbs_add_product differs from its twin" ${image} 20 0 twin ${m4_twin} only limbs)

plant(unsaved-register-m4 ${m4} ${limbs} "mov   r0, carry" "mov   r0, carry\n    mov   r11, r0")
caught(differential "mcv_limbs_add_product does not save r11" ${image} 1 0 only limbs)

plant(below-stack-m4 ${m4} ${limbs} "umaal word, carry, other, B"
      "str   word, [sp, #-4]\n    ldr   word, [sp, #-4]\n    umaal word, carry, other, B")
caught(differential "mcv_limbs_add_product.* touches memory outside" ${image} 1 0 only limbs)
mcv_expect_catch(interrupts.${fault} "mismatch in mcv_limbs_add_product"
                 $<TARGET_FILE:differential> ${image} 200 0 interrupts 101 only add_product)

# A word that UMAAL never finds set, and a borrow that a note denies.
plant(idle-carry-m4 ${m4} ${limbs} "    mov   r0, carry"
      "    movs  r0, #0\n    umaal carry, r0, r0, r0\n    mov   r0, carry")
caught(carries "mcv_limbs_add_product.* was never seen set" report ${image} --only=limbs ${m4_corpus})
mcv_expect_catch(mutation.${fault} "^  mcv_limbs_add_product"
                 $<TARGET_FILE:carries> mutate ${image} --only=limbs ${m4_corpus})

plant(false-bound-m4 ${m4} ${limbs} "    sbcs  word, other"
      "    CARRY_ALWAYS clear, \"planted\"\n    sbcs  word, other")
caught(carries "was seen set, against its note" report ${image} --only=limbs ${m4_corpus})

# An IT block counts as a branch.
plant(secret-condition-m4 ${m4} asm/armv7m/armv7m_select.S "    sub   choice, choice, #1"
      "    subs  choice, choice, #1\n    it    mi\n    movmi first, #0")
caught(constant_time "steers the branch at mcv_select\\+0x" ${image} "mcv_ecdh on secp160r1")

# The run-time OPF products loop in assembly, and must call out to MCV_YIELD.
if(MCV_FULL_TESTS)
    mcv_image(m4-yield m4 gcc -Os -I${MCV_PROBES}/yield)
    add_test(NAME yield.m4 COMMAND yield ${image} 15000 opf_formula)
    plant(no-yield-m4 m4-yield asm/armv7m/armv7m_opf_rolled.S "    bl    mcv_yield" "")
    caught(yield "cycles without yielding" ${image} 15000 opf_formula)
endif()

# The kernels that only MCV_SMALL has.
mcv_simulated_image(m4 gcc Os small)
set(rolled ${image} "--only=^(p256_run_lines|mcv_limbs_(less|halve))$"
           ${PROJECT_SOURCE_DIR}/fuzz/corpus/m4/small.txt)
add_test(NAME carries.${name} COMMAND carries report ${rolled})
add_test(NAME mutation.${name} COMMAND carries mutate ${rolled})
set(rolled differential ${image} 100 0 only
           "field_(add|sub|mul|sqr) p256|formula_ladder p256|limbs|sha256_compress|curve25519")
add_test(NAME interrupts.${name} COMMAND ${rolled} interrupts 101)
if(MCV_FULL_TESTS)
    mcv_image(m4-gcc-Os-small-c m4 gcc -Os -DMCV_SMALL -DMCV_NO_ASM)
    add_test(NAME twin.${name} COMMAND ${rolled} twin ${image})
endif()

# The chain's operation runs only where an image has that kernel or its twin.
plant(short-chain m4-gcc-Os-c tests/image/probes/probe_chain.c "operations > 1" "operations > 3")
caught(differential "mismatch in mcv_curve25519_chain" ${image} 20 0 only curve25519_chain)
