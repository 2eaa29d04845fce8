# Ed25519.
add_executable(interop_ed25519 interop_ed25519.cpp)
mcv_use_harness(interop_ed25519)

mcv_size(100 1200)
add_test(NAME interop_ed25519.host-32 COMMAND interop_ed25519 ${plain_image} ${sized})

get_target_property(image m4-gcc-Os-default PATH)
add_test(NAME ed25519.constant_time COMMAND constant_time ${image} "on ed25519")

# One verdict everywhere: the constructed cases, on each processor with each option. The host's builds
# and the first of each processor run them among the other vectors.
if(MCV_FULL_TESTS)
    foreach(processor IN LISTS MCV_SIMULATED)
        set(builds ${${processor}_USUAL} ${${processor}_FULL})
        if(${processor}_USUAL AND NOT ${processor}_LIGHT)
            list(POP_FRONT builds first)
            list(FILTER builds INCLUDE REGEX "^${${processor}_COMPILER}-Os-(c|small)$")
        else()
            list(SUBLIST builds 0 1 builds)
        endif()
        list(REMOVE_DUPLICATES builds)
        foreach(build IN LISTS builds)
            get_target_property(image ${processor}-${build} PATH)
            add_test(NAME ed25519.verdicts.${processor}-${build} COMMAND conformance ${image} ${own_vectors} ed25519)
        endforeach()
    endforeach()
    foreach(processor IN LISTS MCV_WITH_ASSEMBLY)
        get_target_property(image ${processor}-${${processor}_COMPILER}-Os-default PATH)
        add_test(NAME interop_ed25519.${processor} COMMAND interop_ed25519 ${image} 1)
    endforeach()
endif()

set(fault no-cases)
caught(interop_ed25519 "no signature was checked" ${plain_image} 0)

# The constructed cases must tell each of these verifiers from ours.
function(plant_verifier name base file old new statuses)
    plant(ed25519-${name} ${base} lib/ed25519/ed25519_${file}.c "${old}" "${new}")
    caught(conformance "mcv_ed25519_verify gave status ${statuses}" ${image} ${own_vectors} ed25519)
    set(fault ${fault} PARENT_SCOPE)
    set(image ${image} PARENT_SCOPE)
endfunction()

# MCV_SMALL's sum is S B - h A - R itself, which is the identity if its y is 1.
set(y_minus_1 "mcv_fe_sub(w->registers, mcv_ed_register(w, MCV_EDWARDS_H), mcv_ed_register(w, MCV_EDWARDS_F), mcv_field_of(w))")
plant_verifier(cofactorless host-small verify "return mcv_ed25519_is_small_var(w)"
               "${y_minus_1}; return mcv_reg_is_zero(w, 0)" "9, not 0")
caught(differential "status of mcv_ed25519_verify" ${image} 0 20 only "ed25519_verify ")

plant(ed25519-unclamped host-32 lib/ed25519/ed25519_sign.c "a[0] &= (mcv_limb)~7U;" "a[0] &= (mcv_limb)~3U;")
caught(interop_ed25519 "beside OpenSSL's" ${image} 20)
caught(differential "mismatch in mcv_ed25519_keygen" ${image} 0 20 only ed25519_keygen)

if(NOT MCV_FULL_TESTS)
    return()
endif()

plant_verifier(cofactor-4 host-32 decode "FE_MUL(MCV_ED_T, MCV_ED_T, MCV_ED_ADDEND)"
               "FE_SQR(MCV_ED_T, MCV_ED_ADDEND)" "9, not 0")
plant_verifier(small-order host-32 decode "? MCV_ERR_POINT_SMALL_ORDER" "? MCV_OK" "0, not 14")
plant_verifier(unreduced-y host-32 decode "return MCV_ERR_POINT_RANGE;" "" "14, not 5")
plant_verifier(negative-zero host-32 decode "return MCV_ERR_POINT_ENCODING;" "" "14, not 13")
plant_verifier(unreduced-s host-32 verify "MCV_ALL_ONES) == 0" "MCV_ALL_ONES) || 1" "0, not 8")
caught(differential "status of mcv_ed25519_verify" ${image} 0 60 only "ed25519_verify ")

plant(ed25519-dead-key host-32 lib/ed25519/ed25519_sign.c "key->life ^ MCV_LIVE" "key->life == 0")
caught(differential "status of mcv_ed25519_sign" ${image} 0 1 only ed25519_dead)

plant(ed25519-live-verifier host-32 lib/ed25519/ed25519_verify.c "mcv_wipe(v, sizeof *v);" "")
caught(differential "a finished verifier" ${image} 0 20 only "ed25519_verify ")

plant(ed25519-unwiped host-gcc-O2-32 lib/ed25519/ed25519_sign.c mcv_run_secretly mcv_run_publicly)
caught(traces "mcv_ed25519_sign .* leaves a secret in the stack" ${image} 2 ed25519_sign)

plant(ed25519-no-yield avr-yield lib/ed25519/ed25519_decode.c "MCV_YIELD();" "")
caught(yield "cycles without yielding" ${image} 200000 "ed25519_verify ")
