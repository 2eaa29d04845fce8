# The MSP430's timing, how the library finds the multiplier, and the faults that its machine must notice.
set(msp msp430-clang19-Os-default)
set(msp32 msp430-mpy32-clang19-Os-default)
get_target_property(msp_twin msp430-clang19-Os-c PATH)
set(msp_corpus ${PROJECT_SOURCE_DIR}/fuzz/corpus/msp430/core.txt)

add_executable(msp430_timing msp430_timing.cpp)
mcv_use_harness(msp430_timing)
mcv_program_image(msp430-timing msp430 msp430_timing.S)
add_test(NAME msp430_timing COMMAND msp430_timing ${image})

plant(slow-call msp430-timing tests/image/msp430_timing.S "call 2(r4)" "call &2")
caught(msp430_timing "is charged 6 cycles, not 5" ${image})

# The options come before the device header.
set(device ${msp430-soft_clang19_COMMAND} -UMCV_MSP430_MPY -fsyntax-only -I${PROJECT_SOURCE_DIR}/include
    -I${MCV_PROBES}/msp430_device -xc ${MCV_PROBES}/msp430_device/expect.h)
add_test(NAME device.fr5969 COMMAND ${device} -D__MSP430FR5969__ -DBITS=32 -DBASE=0x4c0)
add_test(NAME device.f4794 COMMAND ${device} -D__MSP430F4794__ -DBITS=32 -DBASE=0x130)
add_test(NAME device.f1611 COMMAND ${device} -D__MSP430F1611__ -DBITS=16 -DBASE=0x130)
add_test(NAME device.g2553 COMMAND ${device} -D__MSP430G2553__ -DBITS=0)
add_test(NAME device.overruled COMMAND ${device} -D__MSP430FR5969__ -DMCV_MSP430_MPY=0 -DBITS=0)
mcv_expect_catch(device.other-part "the wrong multiplier" ${device} -D__MSP430F1611__ -DBITS=32 -DBASE=0x130)
mcv_expect_catch(device.no-base "needs MCV_MSP430_MPY_BASE" ${device} -DMCV_MSP430_MPY=16)
mcv_expect_catch(device.odd-width "must be 0, 16 or 32" ${device} -DMCV_MSP430_MPY=8 -DMCV_MSP430_MPY_BASE=0x130)

# Misuses of the multiplier.
set(limbs asm/msp430/msp430_limbs.S)
set(products asm/msp430/msp430_products.S)
plant(early-read ${msp} ${products} "sub   #4, sumext" "mov   @sumext, carries")
caught(differential "reads the multiplier too early" ${image} 1 0 only curve25519_mul)

plant(early-read-32 ${msp32} ${products} "sub   #4, sumext" "tst   &RES3")
caught(differential "reads the multiplier too early" ${image} 1 0 only curve25519_mul)

plant(early-write-32 ${msp32} ${products} "    AWAIT 4" "")
caught(differential "writes to the multiplier too early" ${image} 1 0 only curve25519_mul)

plant(unmasked ${msp} ${limbs} "CLAIM_MULTIPLIER status" "mov   r2, status")
caught(differential "touches the multiplier with interrupts enabled" ${image} 4 0 only add_product)

plant(late-mask ${msp} ${limbs} "CLAIM_MULTIPLIER status" "mov   r2, status\n    dint")
caught(differential "touches the multiplier with interrupts enabled" ${image} 4 0 only add_product)

plant(forced-enable ${msp} ${limbs} "RELEASE_MULTIPLIER status" "eint")
caught(differential "changes the stack pointer or the interrupt flag" ${image} 50 0 only add_product)

plant(long-mask ${msp} asm/msp430/msp430_fp127.S "FUNCTION mcv_fp2_mul" "FUNCTION mcv_fp2_mul\n    dint")
caught(differential "masks interrupts for too long" ${image} 4 0 only fp2_mul)

# This keeps to the rules, but expects its product to outlast an interrupt.
plant(stale-product ${msp} ${limbs} "    add   &RESLO, limb"
      "    RELEASE_MULTIPLIER status\n    CLAIM_MULTIPLIER status\n    add   &RESLO, limb")
caught(differential "mismatch in mcv_limbs_add_product" ${image} 50 0 interrupts 101 only add_product)

# The rest of the contract.
plant(unlike-twin-msp430 ${msp} ${limbs} "MASKED_CHAIN subc, 1" "MASKED_CHAIN subc, 0")
caught(differential "mcv_limbs_sub differs from its twin" ${image} 20 0 twin ${msp_twin} only limbs)

plant(unsaved-register-msp430 ${msp} ${limbs} "    mov   carry, r12" "    mov   carry, r12\n    clr   r4")
caught(differential "mcv_limbs_add_product does not save r4" ${image} 1 0 only limbs)

plant(below-stack-msp430 ${msp} ${limbs} "1:  mov   carry, limb" "1:  mov   carry, -2(r1)\n    mov   -2(r1), limb")
caught(differential "mcv_limbs_add_product.* touches memory outside" ${image} 1 0 only limbs)
mcv_expect_catch(interrupts.${fault} "mismatch in mcv_limbs_add_product"
                 $<TARGET_FILE:differential> ${image} 200 0 interrupts 101 only add_product)

plant(idle-carry-msp430 ${msp} ${limbs} "    mov   carry, r12" "    clrc\n    adc   carry\n    mov   carry, r12")
caught(carries "mcv_limbs_add_product.* was never seen set" report ${image} --only=limbs ${msp_corpus})
mcv_expect_catch(mutation.${fault} "^  mcv_limbs_add_product"
                 $<TARGET_FILE:carries> mutate ${image} --only=limbs ${msp_corpus})

plant(false-bound-msp430 ${msp} ${limbs} "    add   limb, 0(r)" "    add   limb, 0(r)\n    CARRY_ALWAYS clear, \"planted\"")
caught(carries "was seen set, against its note" report ${image} --only=limbs ${msp_corpus})

# A read of SUMEXT is a carry too: one that is never set, and one whose pointer cannot be followed.
plant(idle-sumext ${msp} ${limbs} "    add   &RESLO, limb" "    add   &RESLO, limb\n    mov   &SUMEXT, r3")
caught(carries "mcv_limbs_add_product.* was never seen set" report ${image} --only=limbs ${msp_corpus})

plant(hidden-sumext ${msp} ${products} "mov   #SUMEXT, sumext"
      "mov   #SUMEXT-2*.Lsquare, sumext\n    .if .Lsquare\n    incd  sumext\n    .endif")
caught(carries "reads SUMEXT where the carry coverage cannot see it"
       report ${image} ${PROJECT_SOURCE_DIR}/fuzz/corpus/msp430/fields.txt)

plant(secret-branch-msp430 ${msp} asm/msp430/msp430_select.S "2:  mov   unread, lacks"
      "2:  cmp   WANTED, unread\n    jeq   9f\n    nop\n9:  mov   unread, lacks")
caught(constant_time "steers the branch at mcv_select\\+0x" ${image} "mcv_ecdh on opf160_glv")
