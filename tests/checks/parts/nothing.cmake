# A check that is given nothing to look at, or a misspelt option, must fail.
get_target_property(no_assembly avr-gcc-Os-c PATH)
get_target_property(yielding avr-yield PATH)
get_target_property(tainted host-gcc-O2-32 PATH)
set(headers ${PROJECT_SOURCE_DIR}/include/motecurve)

set(fault no-match)
caught(yield "no operation was checked" ${yielding} 200000 p193)
caught(edges "no curve was checked" ${plain_image} 1 p193)
caught(differential "no case was checked" ${plain_image} 1 1 only p193)
caught(conformance "no file of .* was checked" ${plain_image} ${own_vectors} p193)
caught(splits "no file of .* was checked" ${plain_image} ${own_vectors} ted127)
caught(interop "no exchange was checked" ${plain_image} 1 p193)
caught(traces "no call with secrets matches" ${plain_image} 2 p193)
caught(constant_time "no read of a secret was checked" ${avr_image} mcv_wipe)
caught(carries "no carry was checked" report ${avr_image} --only=p193 ${avr_corpus})
mcv_expect_catch(profile.${fault} "has no operation p193.ecdh" $<TARGET_FILE:cycles>
                 ${MCV_IMAGES}/bench-avr.elf "^p193$" 1 p193.ecdh)
caught(figures "no subject matches 'p193'" ${MCV_PYTHON} ${PROJECT_SOURCE_DIR}/tools/scripts/figures.py
       ${PROJECT_BINARY_DIR} --only avr p193)

set(fault no-cases)
caught(differential "no case was checked" ${plain_image} 0 0)
caught(edges "EVERY_NTH must be 1 or more" ${plain_image} 0)
caught(interop "no exchange was checked" ${plain_image} 0)
caught(traces "no pair of secrets was checked" ${plain_image} 1)

set(fault misspelt-option)
caught(differential "no option is named 'twins'" ${avr_image} 1 0 twins ${no_assembly})
caught(constant_time "no option is named 'every-revel'" ${avr_image} . every-revel)
caught(carries "no option is named '--onyl" report ${avr_image} --onyl=limbs ${avr_corpus})

set(fault wrong-image)
caught(differential "an image is not its own twin" ${avr_image} 1 0 twin ${avr_image})
caught(carries "has no list of assembly kernels" report ${no_assembly} ${avr_corpus})
caught(completeness "has no list of assembly kernels" ${headers} ${narrow_image} ${plain_image} ${no_assembly})
caught(valgrind "marked only on the host" ${VALGRIND} -q $<TARGET_FILE:taint> ${avr_image})

set(fault wrong-tool)
caught(valgrind "unless Valgrind's Memcheck runs it" ${VALGRIND} -q --tool=none $<TARGET_FILE:taint> ${tainted})

set(fault no-functions)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_functions/empty.h "/* void mcv_wipe(void *, size_t); */\n")
caught(completeness "no function of .* was checked" ${CMAKE_CURRENT_BINARY_DIR}/no_functions
       ${narrow_image} ${plain_image} ${avr_image})

if(NOT MCV_FULL_TESTS)
    return()
endif()

# It must miss each function of the header, and take nothing else there for one.
set(missed "FAILED: something is not checked")
foreach(complaint "is not among the calls with secrets" "has no row among the operations")
    foreach(name attributes in_brackets inline int pointer second status through_type wrapped)
        string(APPEND missed "\n  mcv_unlisted_${name} ${complaint}")
    endforeach()
endforeach()
add_test(NAME planted.completeness.declarations
         COMMAND completeness ${here}/sample_headers ${narrow_image} ${plain_image} ${avr_image})
set_tests_properties(planted.completeness.declarations PROPERTIES PASS_REGULAR_EXPRESSION "^${missed}\n$")
