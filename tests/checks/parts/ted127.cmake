# Faults in Ted127 that only chosen inputs show.
set(vectors ${own_vectors} ted127)

plant(cofactor-kept host-32 lib/ted127/ted127_keys.c "    mcv_ted_double(p);\n    mcv_ted_double(p);" "    mcv_ted_double(p);")
caught(conformance "ecdh_ted127_mixed.txt, record 1" ${image} ${vectors})

plant(one-subtraction host-32 lib/ted127/fp127.c "left = 2" "left = 1")
caught(differential "mismatch in .*mcv_fp2_" ${image} 1000 0 only ted127)

plant(last-psi host-32 lib/ted127/ted127_comb.c "mcv_ted_apply_psi(p, last)" "mcv_ted_apply_psi(p, last & 1U)")
caught(edges "mismatch in .*mcv_ted127_" ${image} 1 ted127)

plant(signed-branch m4-gcc-Os-c lib/ted127/fp127.c "mcv_limbs_copy_if(r, negated, N, mask)"
      "if (mask != 0) mcv_limbs_copy(r, negated, N)")
caught(constant_time "steers the branch at mcv_fp127_negate_if" ${image} mcv_ted127_public_key)
