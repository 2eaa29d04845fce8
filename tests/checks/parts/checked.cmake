# The checked build, in which MCV_REQUIRE asserts. host.cmake and the fuzzer have the images for the
# host. These have assembly.

# Sets `wrapped` to the command that looks for calls of an image's assembly that pass no wrapper.
# The modes reach mcv_aes_run by a pointer, and the same calls meet its contract in the C of other builds.
function(mcv_wrapped_command name)
    get_target_property(processor ${name} PROCESSOR)
    get_target_property(objects ${name} OBJECTS)
    set(wrapped ${MCV_PYTHON} -B ${here}/wrapped.py --tools=${${processor}_TOOLS}
        --allow mcv_aes_rounds mcv_aes_run mcv_armv6m_sha256_compress mcv_armv6m_sha512_compress
        --objects ${objects} PARENT_SCOPE)
endfunction()

function(mcv_checked_image name processor compiler)
    mcv_image(${name} ${processor} ${compiler} -Os -DMCV_CHECKED ${ARGN})
    mcv_wrapped_command(${name})
    add_test(NAME wrapped.${name} COMMAND ${wrapped})
    mcv_size(5 20)
    add_test(NAME differential.${name} COMMAND differential ${image} ${sized} 0)
    mcv_size(${few_operations} ${covering_operations})
    if(${processor}_LIGHT)
        set(sized ${few_operations})
    endif()
    mcv_slow_test(answers.${name} differential ${image} 0 1 only ${sized})
endfunction()

mcv_checked_image(m4-checked m4 gcc)
if(MCV_FULL_TESTS)
    mcv_checked_image(avr-checked avr-2560 gcc) # which has room for the checks
    mcv_checked_image(avr-checked-small avr-2560 gcc -DMCV_SMALL -DMCV_STRICT_CT)
    mcv_checked_image(m4-checked-small m4 gcc -DMCV_SMALL)
    mcv_checked_image(msp430-checked msp430 clang19)
    mcv_checked_image(m0-checked m0 gcc)
    mcv_checked_image(m0-checked-small m0 gcc -DMCV_SMALL)
    mcv_checked_image(rv32imc-checked rv32imc gcc)
    mcv_checked_image(rv32ec-checked rv32ec gcc)
endif()

# A caller of C: an element of 128 bits may be above p.
plant(unreduced-inverse host-checked lib/ted127/fp127_power.c "mcv_fp127_canonicalize(space);" "")
caught(differential "inverse.c:[0-9]+: a contract is broken: MCV_IS_BELOW\\(space, m\\)"
       ${image} 0 20 only fp2_divide)

# A caller of a kernel, in C or in assembly, which hands it a run of no blocks.
mcv_size("host;m4" "host;avr;m4;msp430;m0;rv32imc")
foreach(processor IN LISTS sized)
    set(message "mcv_ghash_blocks_checked\\+0x.* finds a contract broken, on line [1-9][0-9]+ ")
    if(processor STREQUAL "host")
        set(message "checked_kernels.c:[0-9]+: a contract is broken: blocks != 0")
    endif()
    plant(empty-run-${processor} ${processor}-checked lib/cipher/gcm_core.c
          "g->hash.block, 1);\n}" "g->hash.block, 0);\n}")
    caught(differential "${message}" ${image} 0 1 only aes_gcm)
endforeach()

plant(unwrapped-call m4-checked lib/ted127/ted127_fixed_base.c "mcv_ted_split(k,"
      "void MCV_KERNEL(mcv_ted_double)(mcv_limb *);\nMCV_KERNEL(mcv_ted_double)(p);\nmcv_ted_split(k,")
mcv_wrapped_command(planted-unwrapped-call)
caught(wrapped "ted127_fixed_base.c calls mcv_ted_double with no wrapper" ${wrapped})
