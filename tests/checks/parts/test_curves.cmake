# The curves of tests/curves, which the library does not have. Each is linked into images of its own,
# and MCV_CURVE makes it the only Weierstrass curve of a check. The routines on limbs that all
# curves share are then checked at its length too.

# Adds a test of `image` for `curve`.
function(check_curve test checker)
    mcv_slow_test(${test}.${name} ${on_curve} $<TARGET_FILE:${checker}> ${image} ${ARGN})
endfunction()

function(check_curve_on_host curve)
    mcv_size(32 "32;16;small")
    foreach(configuration IN LISTS sized)
        mcv_test_curve_image(${curve} host-${configuration})
        mcv_size("1000;10" "5000;40")
        check_curve(differential differential ${sized} only ${operations})
        mcv_size(7 1)
        check_curve(edges edges ${sized} ${curve})
        if(curve IN_LIST MCV_STANDARD_TEST_CURVES)
            mcv_size(20 100)
            check_curve(interop interop ${sized})
            mcv_slow_test(rfc6979.${name} ${on_curve} ${rfc6979} ${image} ${sized})
        endif()
    endforeach()

    mcv_size(gcc-O2-32 "gcc-O2-32;clang-Os-16")
    foreach(build IN LISTS sized)
        mcv_test_curve_image(${curve} host-${build})
        check_curve(stack traces 4 ${curve})
        if(MCV_FULL_TESTS)
            mcv_slow_test(taint.${name} ${on_curve} ${VALGRIND} -q $<TARGET_FILE:taint> ${image})
        endif()
    endforeach()
endfunction()

# One round with OpenSSL makes a key, compresses, agrees a secret, signs and verifies, through DER.
function(check_whole_calls curve)
    if(curve IN_LIST MCV_STANDARD_TEST_CURVES)
        check_curve(interop interop 1)
    else()
        check_curve(answers differential 0 2 only "^api (keygen|ecdh|sign|verify) ${curve}")
    endif()
endfunction()

function(check_curve_on_processors curve)
    set(assembly avr-gcc-Os-default msp430-clang19-Os-default m4-gcc-Os-default)
    set(others avr-gcc-Os-small msp430-mpy32-clang19-Os-default m0-gcc-Os-default m3-gcc-Os-default
               rv32imc-gcc-Os-default lx106-gcc-Os-default)
    mcv_size(m4-gcc-Os-default "${assembly};${others}")
    foreach(base IN LISTS sized)
        mcv_test_curve_image(${curve} ${base})
        check_curve(differential differential 20 0 only ${operations})
        check_curve(constant_time constant_time "mcv_sign on ${curve}")
        if(MCV_FULL_TESTS)
            check_whole_calls(${curve})
        endif()
        if(MCV_FULL_TESTS AND base IN_LIST assembly OR base MATCHES "^m4")
            check_curve(ladder_secrets constant_time "mcv_ecdh on ${curve}")
        endif()
    endforeach()
    if(MCV_FULL_TESTS) # its whole calls would take minutes
        mcv_test_curve_image(${curve} rv32ec-gcc-Os-default)
        check_curve(differential differential 20 0 only ${operations})
    endif()
    mcv_test_curve_image(${curve} powerpc-32)
    check_whole_calls(${curve})
endfunction()

set(rfc6979 ${MCV_PYTHON} -B ${here}/rfc6979.py)
foreach(curve IN LISTS MCV_TEST_CURVES)
    set(on_curve env MCV_CURVE=${curve})
    set(operations " ${curve}$|^field (limbs_|inverse_batch)")
    check_curve_on_host(${curve})
    check_curve_on_processors(${curve})
endforeach()

# Faults that no curve of 256 bits shows.
set(on_curve env MCV_CURVE=test384)

plant(short-bit-index host-32-test384 lib/bignum/recode.c "k[bit / MCV_LIMB_BITS]" "k[(uint8_t)bit / MCV_LIMB_BITS]")
caught(on_test384 "the public key of|refuses the point|gave status" ${on_curve} $<TARGET_FILE:interop> ${image} 1)

set(fault unknown-curve)
caught(on_test384 "no curve is named 'test385'" env MCV_CURVE=test385 $<TARGET_FILE:interop> ${plain_image} 1)
set(fault missing-curve)
caught(on_test384 "has no symbol mcv_test384" ${on_curve} $<TARGET_FILE:interop> ${plain_image} 1)
