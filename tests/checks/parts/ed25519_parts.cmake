# Faults in the routines inside Ed25519.
plant(ed25519-long-quotient host-32 lib/ed25519/ed25519_scalar.c "q | overflow" "q | (overflow & 0)")
caught(differential "mismatch in .*mcv_ed25519_reduce" ${image} 2000 0 only ed25519_reduce)

plant(ed25519-top-digit host-32 lib/ed25519/ed25519_sliding_sum.c "SHORT_BITS + 1" "SHORT_BITS")
caught(differential "mismatch in .*mcv_ed25519_check_var" ${image} 0 100 only ed25519_check)

if(MCV_FULL_TESTS)
    plant(ed25519-negative-signs host-32 lib/ed25519/ed25519_scalar.c "set(t, 1," "set(t, 0,")
    caught(differential "mismatch in .*mcv_ed25519_comb_signs" ${image} 20 0 only ed25519_comb_signs)
    set(fault ed25519-negative-signs.base)
    caught(differential "mismatch in .*mcv_ed25519_multiply_base" ${image} 0 20 only ed25519_multiply_base)

    plant(ed25519-early-stop host-32 lib/ed25519/ed25519_shorten.c "changed->top >= " "changed->top > ")
    caught(differential "mcv_ed25519_shorten_var gave a long u" ${image} 20 0 only ed25519_shorten)
endif()
