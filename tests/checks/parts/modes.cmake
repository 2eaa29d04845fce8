# CCM, CMAC and CTR. They join GCM in the checks of gcm.cmake.

# Their vectors, where simulated.cmake takes only a sample: the usual run has the processors with
# assembly, and the full run adds the slow ones.
set(modes_vectors "^(ccm|cmac|ctr)_")
set(published)
if(MCV_VECTORS)
    file(GLOB published ${MCV_VECTORS}/ccm_*.txt ${MCV_VECTORS}/cmac_*.txt)
endif()
foreach(processor IN LISTS MCV_SIMULATED)
    mcv_size("${${processor}_ASSEMBLY}" "${${processor}_LIGHT}")
    if(sized AND ${processor}_USUAL)
        list(GET ${processor}_USUAL 0 build)
        get_target_property(image ${processor}-${build} PATH)
        add_test(NAME vectors.${processor}-${build}.modes COMMAND conformance ${image} ${own_vectors} ${modes_vectors})
        if(published)
            add_test(NAME conformance.${processor}-${build}.modes
                     COMMAND conformance ${image} ${MCV_VECTORS} ${modes_vectors})
        endif()
    endif()
endforeach()

# Enough cases for each of CCM's largest messages, and for each block at which a cipher can fail.
mcv_size(200 1000)
add_test(NAME differential.modes COMMAND differential ${plain_image} 0 ${sized} only " modes$")

# A record that is larger than a chip's RAM is not run, and a file of such records does not pass.
set(fault too-large)
string(REPEAT 00 20000 long)
string(REPEAT 00 16 block)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/too_large/cmac_long.txt
     "# records: 1\nkey = ${block}\nmsg = ${long}\ntag = ${block}\n")
caught(conformance "no record of cmac_long.txt was checked" ${avr_image} ${CMAKE_CURRENT_BINARY_DIR}/too_large)

function(plant_in_modes name file old new message rows)
    plant(${name} host-32 lib/cipher/${file} "${old}" "${new}")
    caught(differential "${message}" ${image} 200 400 only "${rows}")
endfunction()

plant_in_modes(late-long-aad ccm.c "0xff00U" "0xff01U" "the tag of ccm" ccm_lengths)
plant_in_modes(narrow-counter ctr.c "counter[i - 1]++;" "" "the text of CTR" "^api ctr ")
plant_in_modes(unheeded-failure mode.c "w.failed ?" "0 ?" "gave status [0-9]+, not 16" dead_block)

# Nothing in a context is declared secret. The key's marks must reach it through the earlier calls.
set(branch "if (subkey[0] >> 7) { *(volatile uint8_t *)subkey = subkey[0]; }\n    uint8_t carry =")
plant(branching-subkey ${avr} lib/cipher/cmac.c "uint8_t carry =" "${branch}")
caught(constant_time "in mcv_cmac_final, a secret steers the branch" ${image} "mcv_cmac_final$")

if(NOT MCV_FULL_TESTS)
    return()
endif()

plant(branching-subkey-host host-gcc-O2-32 lib/cipher/cmac.c "uint8_t carry =" "${branch}")
caught(valgrind "a secret steers mcv_cmac_final" ${VALGRIND} -q $<TARGET_FILE:taint> ${image} "mcv_cmac_final$")

plant_in_modes(odd-tag ccm.c "len % 2 == 0" 1 "mcv_aes_ccm_encrypt wrote to an input" ccm_lengths)
plant_in_modes(tag-of-dead-key ccm.c "mcv_wipe(m->tag, m->tag_len);" "" "mcv_ccm_encrypt fails, but leaves" dead_ccm)
plant_in_modes(chained-ciphertext aes_run.c "stream & opening" "stream & opening & 0" "the state after mcv_aes_run" aes_run)

plant(unopened-part host-32 lib/cipher/ccm.c "*chain ^= key;" "")
caught(conformance "mcv_aes_ccm_decrypt gave status" ${image} ${own_vectors} ccm_)
plant(short-polynomial host-32 lib/cipher/cmac.c 0x87 0x07)
caught(conformance "mcv_aes_cmac_verify gave status" ${image} ${own_vectors} cmac_)
plant(restarted-block host-32 lib/cipher/cmac.c "m->chain + m->used" "m->chain")
caught(splits "mcv_cmac_verify gave status" ${image} ${own_vectors} cmac_)
