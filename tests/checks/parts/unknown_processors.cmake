# Processors whose multiplier is not known to be safe: which they are, and RISC-V and Xtensa in depth.
set(multipliers ${MCV_PYTHON} ${here}/multipliers.py ${PROJECT_SOURCE_DIR})
add_test(NAME multipliers COMMAND ${multipliers})
if(MCV_FULL_TESTS)
    set(fault false-promise)
    caught(multipliers "rv32emc .*gets 32-bit limbs and native" ${multipliers} -D__riscv_zkt)
endif()

# These builds run few calls by their rows, so here they reach the other source files.
foreach(processor rv32ec lx106)
    set(name ${processor}-gcc-Os-default)
    mcv_size(${few_operations} ${covering_operations})
    mcv_slow_test(answers.${name} differential $<TARGET_PROPERTY:${name},PATH> 0 1 only ${sized})
endforeach()
if(MCV_FULL_TESTS)
    set(names rv32imc-gcc-Os-strict rv32emc-gcc-Os-default)
    foreach(processor rv32ec lx106)
        list(TRANSFORM ${processor}_USUAL PREPEND ${processor}- OUTPUT_VARIABLE usual)
        list(TRANSFORM ${processor}_FULL PREPEND ${processor}- OUTPUT_VARIABLE full)
        list(APPEND names ${usual} ${full})
    endforeach()
    foreach(name IN LISTS names)
        mcv_slow_test(covering_secrets.${name} constant_time $<TARGET_PROPERTY:${name},PATH> ${covering_calls} every-reveal)
    endforeach()
endif()

set(rv32imc rv32imc-gcc-Os-default)
set(rv32ec rv32ec-gcc-Os-default)
set(lx106 lx106-gcc-Os-default)
set(signing "mcv_sign_message on secp160r1")

# Native products: in C that takes the multiplier for safe, and where there is none.
plant(native-product-lx106 ${lx106} lib/bignum/limbs.c "#include \"limbs.h\""
      "#define MCV_MULTIPLIER_BITS 16\n#include \"limbs.h\"")
caught(constant_time "steers the duration of mcv_limbs_" ${image} ${signing})
mcv_linkage_command(planted-${fault})
caught(linkage "uses mul" ${linkage})

set(square "volatile mcv_limb square = *a * *a;")
plant_statement(native-product-rv32ec ${rv32ec} "${square}")
caught(constant_time "steers the branch at __mulsi3" ${image} ${signing})
mcv_linkage_command(planted-${fault})
caught(linkage "calls __mulsi3" ${linkage})

# To the harness, this is a library that ignores MCV_STRICT_CT.
plant(native-product-rv32imc ${rv32imc} tests/image/probes/probe_ciphers.c "#ifdef MCV_STRICT_CT" "#if 1")
caught(constant_time "steers the duration of" ${image} ${signing})

if(MCV_FULL_TESTS)
    foreach(base rv32imc-gcc-Os-strict rv32emc-gcc-Os-default)
        plant_statement(native-product-${base} ${base} "${square}")
        caught(constant_time "steers the duration of mcv_limbs_is_zero" ${image} ${signing})
    endforeach()

    plant_statement(compressed-rv32i rv32i-gcc-O2-default "__asm__(\".2byte 1, 1\");") # c.nop
    caught(differential "is a compressed instruction" ${image} 1 0 only limbs)
endif()

# Leaks, and accesses that the chips refuse.
foreach(processor rv32ec lx106)
    set(base ${${processor}})
    plant_statement(secret-branch-${processor} ${base} "if (*a & 1) __asm__ volatile(\"nop\");")
    caught(constant_time "steers the branch at mcv_limbs_is_zero" ${image} ${signing})
    plant_statement(secret-index-${processor} ${base} "(void)((const volatile mcv_limb *)a)[*a & 3];")
    caught(constant_time "steers the address at mcv_limbs_is_zero" ${image} ${signing})
    plant_statement(residue-${processor} ${base} "volatile uint16_t deep[4000]; deep[0] = *a;")
    caught(constant_time "leaves a secret in the stack" ${image} ${signing})
    plant_statement(overrun-${processor} ${base} "n++;")
    caught(differential "mcv_limbs_is_zero.* touches memory outside" ${image} 1 0 only limbs)
    plant_statement(unaligned-${processor} ${base} "(void)*(volatile mcv_limb *)((uintptr_t)a + 1);")
    caught(differential "mcv_limbs_is_zero.* makes an unaligned access" ${image} 1 0 only limbs)
endforeach()

# As numbers, since the assembler refuses them too: mul zero, a0, a0; add zero, a0, a6; c.mv a6, a0.
plant_statement(multiply-rv32ec ${rv32ec} "__asm__(\".4byte 0x02a50033\");")
caught(differential "needs a multiplier" ${image} 1 0 only limbs)
plant_statement(high-register-rv32ec ${rv32ec} "__asm__(\".4byte 0x01050033\");")
caught(differential "uses a register above x15" ${image} 1 0 only limbs)
plant_statement(compressed-high-register-rv32ec ${rv32ec} "__asm__(\".2byte 0x882a\");")
caught(differential "uses a register above x15" ${image} 1 0 only limbs)

plant_statement(unsaved-register-rv32imc ${rv32imc} "__asm__(\"li s11, 0\");")
caught(differential "mcv_limbs_is_zero does not save r27" ${image} 1 0 only limbs)

plant_statement(remainder-rv32imc ${rv32imc} "static volatile unsigned small; small %= *a;")
mcv_linkage_command(planted-${fault})
caught(linkage "mcv_limbs_is_zero uses rem" ${linkage})
set(fault small-data-rv32imc)
caught(linkage "sbss.* takes 4 bytes of RAM" ${linkage})

plant_statement(byte-of-flash-lx106 ${lx106}
                "static const int word __attribute__((section(\".text.mcv_flash.word\"))); any = *(volatile char *)&word;")
caught(differential "reads part of a word of flash" ${image} 1 0 only limbs)

# QEMU and the interpreter must agree.
find_program(MCV_QEMU_XTENSA qemu-xtensa REQUIRED)
mcv_program_image(lx106-workload lx106 lx106_workload.S LINK -Wl,-e,reset -Wl,-u,memcpy)
set(qemu ${MCV_QEMU_XTENSA} -cpu lx106)
add_test(NAME against_qemu.lx106 COMMAND against_qemu ${qemu} ${image})

# Their stacks lie at different addresses.
plant(unlike-result-lx106 lx106-workload tests/image/lx106_workload.S "    memw" "    SHOW mov result, sp")
caught(against_qemu "QEMU runs" ${qemu} ${image})
