foreach(check against_qemu carries completeness conformance constant_time differential edges interop
        shadow_rules taint traces yield)
    add_executable(${check} ${check}.cpp)
    mcv_use_harness(${check})
endforeach()
file(GLOB vector_kinds CONFIGURE_DEPENDS ../vectors/*.cpp)
target_sources(conformance PRIVATE ${vector_kinds})

find_program(VALGRIND valgrind REQUIRED)
find_program(MCV_PYTHON python3 HINTS /usr/bin REQUIRED DOC "A Python that has the ecdsa module")
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(own_vectors ${PROJECT_SOURCE_DIR}/tests/vectors/data)

# A test that CTest starts early, so that the run does not end on it.
function(mcv_slow_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES COST 100)
endfunction()

# The project's own vectors, and the published ones if there are any. A last argument is a regular
# expression for the names of the files to run.
function(mcv_add_vectors name image)
    mcv_slow_test(vectors.${name} conformance ${image} ${own_vectors} ${ARGN})
    if(MCV_VECTORS)
        mcv_slow_test(conformance.${name} conformance ${image} ${MCV_VECTORS} ${ARGN})
    else()
        add_test(NAME conformance.${name} COMMAND conformance ${image})
        set_tests_properties(conformance.${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
    endif()
endfunction()

# Sets `linkage` to the command that reads an image's objects.
function(mcv_linkage_command name)
    get_target_property(processor ${name} PROCESSOR)
    get_target_property(objects ${name} OBJECTS)
    set(linkage ${MCV_PYTHON} ${here}/linkage.py --tools=${${processor}_TOOLS}
        --allow ${${processor}_RUNTIME} --slow ${${processor}_SLOW} --objects ${objects} PARENT_SCOPE)
endfunction()

include(samples.cmake)
include(host.cmake)
foreach(processor IN LISTS MCV_SIMULATED)
    include(simulated.cmake)
endforeach()
foreach(processor IN LISTS MCV_WITH_ASSEMBLY)
    include(assembly.cmake)
endforeach()

mcv_image(avr-yield avr gcc -Os -I${MCV_PROBES}/yield)
add_test(NAME yield COMMAND yield ${image} 200000 ${few_operations}) # tools/figures runs them all

get_target_property(narrow_image host-16 PATH) # which has the co-Z steps too
add_test(NAME completeness
         COMMAND completeness ${PROJECT_SOURCE_DIR}/include/motecurve ${narrow_image} ${plain_image}
                 ${assembly_images})
add_test(NAME generated_files COMMAND ${MCV_PYTHON} ${PROJECT_SOURCE_DIR}/tools/generate --check)

include(planted.cmake)

# What is particular to one processor or one part of the library, with its planted faults.
file(GLOB parts CONFIGURE_DEPENDS parts/*.cmake)
foreach(part IN LISTS parts)
    include(${part})
endforeach()
