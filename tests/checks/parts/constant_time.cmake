# Faults that only the proof of constant time must find, and faults in its own rules.
set(agreeing "mcv_ecdh on secp160r1")

foreach(base avr-gcc-Os-default msp430-clang19-Os-default m4-gcc-Os-default)
    string(REGEX MATCH "[a-z0-9]+" processor ${base})

    # No sample of secrets is likely to meet this branch.
    plant(rare-branch-${processor} ${base} lib/bignum/bytes.c "len--) {\n        difference"
          "len--) {\n        if (len > 2 && a[0] == 0x5a && a[1] == 0x3c && a[2] == 0x77) __asm__ volatile(\"nop\");\n        difference")
    caught(constant_time "in mcv_compare, a secret steers the branch at " ${image} mcv_compare)

    # No call of the list has an illegal key, so only a forced reveal comes to this one.
    plant(leak-on-refusal-${processor} ${base} lib/job/driver.c "    mcv_fail(w, otherwise);"
          "    if (w->k[0] & 2) __asm__ volatile(\"nop\");\n    mcv_fail(w, otherwise);")
    caught(constant_time "forced false, a secret steers the branch at mcv_demand" ${image} ${agreeing})
endforeach()

plant(unmarked-reveal ${avr} lib/bignum/bytes.c "mcv_reveal(mcv_mask_zero(difference))" "difference == 0")
caught(constant_time "in mcv_compare, a secret steers the branch" ${image} mcv_compare)
plant(wide-reveal ${avr} lib/bignum/bytes.c "mcv_reveal(mcv_mask_zero(difference))" "!mcv_reveal(difference)")
caught(constant_time "what is revealed at .* is no mask" ${image} mcv_compare)

set(fault missed-reveal)
caught(constant_time "no call comes to the reveal at" ${avr_image} mcv_compare every-reveal)

plant_statement(no-rule ${avr} "__asm__ volatile(\"wdr\");")
caught(constant_time "no rule for the instruction at mcv_limbs_is_zero" ${image} ${agreeing})

# Rules that forget the carry, or on a core without one a register.
foreach(row avr-gcc:32 msp430-clang19:16 m4-gcc:17 rv32imc-gcc:15 lx106-gcc:8)
    string(REPLACE ":" ";" row ${row})
    list(POP_FRONT row build place)
    set(fault forgetful-${build})
    caught(shadow_rules "a public register or flag differs after"
           $<TARGET_PROPERTY:${build}-Os-default,PATH> ${short_calls} ${place})
endforeach()
