# Test images: the whole library, built by the vendoring rule with one compiler and one set of
# flags. One CMake build has a single toolchain, so these call their compilers directly.

macro(mcv_processor name)
    cmake_parse_arguments(${name} "LIGHT;UNTRACED" "ASSEMBLY;FOLDER;TWIN;SUFFIX" "USUAL;FULL;LINK;SUPPORT;RUNTIME;SLOW" ${ARGN})
    set(${name}_LINK ${${name}_LINKER} ${${name}_LINK})
    string(REGEX MATCH "[a-z0-9]+" ${name}_COMPILER "${${name}_USUAL}")
    if(NOT ${name}_UNTRACED)
        list(APPEND MCV_SIMULATED ${name})
    endif()
    if(${name}_ASSEMBLY)
        list(APPEND MCV_WITH_ASSEMBLY ${name})
        set(${name}_FOLDER ${${name}_ASSEMBLY})
    endif()
endmacro()

include(${CMAKE_CURRENT_LIST_DIR}/processors.cmake)

set(MCV_IMAGES ${PROJECT_BINARY_DIR}/images)
set(MCV_PROBES ${PROJECT_SOURCE_DIR}/tests/image)
file(GLOB MCV_PROBE_SOURCES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests ${MCV_PROBES}/probes/*.c)

# Compiles one source into the image's folder, and sets `object`.
function(mcv_compile image source)
    get_filename_component(file ${source} NAME)
    set(object ${MCV_IMAGES}/${image}/${file}.o)
    file(MAKE_DIRECTORY ${MCV_IMAGES}/${image})
    add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d VERBATIM
                       COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${ARGN} -MD -MF ${object}.d -c ${source} -o ${object}
                       COMMENT "Compiling ${file} for ${image}")
    set(object ${object} PARENT_SCOPE)
endfunction()

# Links an image, and lists the functions of its assembly objects beside it.
function(mcv_link image processor link objects)
    set(path ${MCV_IMAGES}/${image}${${processor}_SUFFIX})
    set(assembly ${objects})
    list(FILTER assembly INCLUDE REGEX "/${${processor}_FOLDER}_[^/]*\\.S\\.o$")
    set(list_kernels)
    if(assembly)
        set(list_kernels COMMAND ${${processor}_TOOLS}nm -P ${assembly} > ${path}.kernels 2> /dev/null)
    endif()
    file(GLOB linker_scripts ${MCV_PROBES}/*.ld)
    add_custom_command(OUTPUT ${path} DEPENDS ${objects} ${linker_scripts} VERBATIM
                       COMMAND ${link} ${objects} -o ${path} ${list_kernels})
    # An image that only the benchmark has is built on demand.
    set(by_default ALL)
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/bench")
        set(by_default)
    endif()
    add_custom_target(${image} ${by_default} DEPENDS ${path})
    set_target_properties(${image} PROPERTIES PATH ${path} PROCESSOR ${processor}
                                              OBJECTS "${objects}")
endfunction()

# mcv_image(name processor compiler flag...) defines the target `name` once, and sets `image` to
# the path of its file.
function(mcv_image name processor compiler)
    if(NOT TARGET ${name})
        set(compile ${${processor}_${compiler}_COMMAND} -I${PROJECT_SOURCE_DIR}/include
            -ffunction-sections -fdata-sections -DMCV_CARRY_NOTES ${ARGN})
        set(link ${${processor}_LINK})
        if(NOT link)
            set(link ${${processor}_${compiler}_COMMAND} ${ARGN} -shared -Wl,-Bsymbolic)
        endif()
        set(support ${MCV_PROBE_SOURCES} ${${processor}_SUPPORT})
        list(TRANSFORM support PREPEND ${PROJECT_SOURCE_DIR}/tests/)
        set(assembly ${MCV_ASM_SOURCES}) # the cross builds show that other processors' is empty
        list(FILTER assembly INCLUDE REGEX "/asm/${${processor}_FOLDER}/[^/]*$")
        foreach(source IN LISTS MCV_C_SOURCES assembly support)
            mcv_compile(${name} ${source} ${compile})
            list(APPEND image_objects ${object})
        endforeach()
        mcv_link(${name} ${processor} "${link}" "${image_objects}")
        set_target_properties(${name} PROPERTIES COMPILE "${compile}" LINK "${link}")
    endif()
    get_target_property(path ${name} PATH)
    set(image ${path} PARENT_SCOPE)
endfunction()

# Defines the image processor-compiler-level-kind, and sets `name` and `image`. The kind is default,
# small (MCV_SMALL), strict (MCV_STRICT_CT) or c (MCV_NO_ASM).
function(mcv_simulated_image processor compiler level kind)
    set(option_small -DMCV_SMALL)
    set(option_strict -DMCV_STRICT_CT)
    set(option_c -DMCV_NO_ASM)
    set(name ${processor}-${compiler}-${level}-${kind})
    mcv_image(${name} ${processor} ${compiler} -${level} ${option_${kind}})
    set(name ${name} PARENT_SCOPE)
    set(image ${image} PARENT_SCOPE)
endfunction()

# mcv_program_image(name processor file [LIBRARY image] [LINK flag...]) defines an image of one
# file of assembly in tests/image, which may call the library of another image. It sets `image`.
function(mcv_program_image name processor file)
    cmake_parse_arguments(with "" LIBRARY LINK ${ARGN})
    set(compile ${${processor}_${${processor}_COMPILER}_COMMAND} -I${PROJECT_SOURCE_DIR}/include
        -I${PROJECT_SOURCE_DIR}/asm/${${processor}_FOLDER})
    set(link ${${processor}_LINK} ${with_LINK})
    set(objects)
    if(with_LIBRARY)
        get_target_property(objects ${with_LIBRARY} OBJECTS)
    endif()
    mcv_compile(${name} ${MCV_PROBES}/${file} ${compile})
    list(APPEND objects ${object})
    mcv_link(${name} ${processor} "${link}" "${objects}")
    if(with_LIBRARY)
        add_dependencies(${name} ${with_LIBRARY})
    endif()
    set_target_properties(${name} PROPERTIES COMPILE "${compile}" LINK "${link}")
    get_target_property(path ${name} PATH)
    set(image ${path} PARENT_SCOPE)
endfunction()

# mcv_planted_image(name base file old new) is the image `base` with `old` replaced by `new` in a
# copy of one file. It sets `image`. The base may be such an image too.
function(mcv_planted_image name base file old new)
    set(original ${PROJECT_SOURCE_DIR}/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
    file(READ ${original} text)
    get_filename_component(folder ${original} DIRECTORY)
    if(file MATCHES "\\.c$") # its text takes in the bodies beside it that it includes
        set(suffix inc)
        string(FIND "${text}" "${old}" place)
        if(place EQUAL -1) # and then the headers beside it, for a fault in an inline function
            set(suffix "inc|h")
        endif()
        string(REGEX MATCHALL "[a-z0-9_]+\\.(${suffix})" bodies "${text}")
        foreach(body IN LISTS bodies)
            if(EXISTS ${folder}/${body})
                set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${body})
                file(READ ${folder}/${body} body_text)
                string(REPLACE "#include \"${body}\"" "${body_text}" text "${text}")
            endif()
        endforeach()
    endif()
    string(REPLACE "${old}" "${new}" planted "${text}")
    if(planted STREQUAL text)
        message(FATAL_ERROR "The fault ${name} cannot be planted: ${file} has no '${old}'")
    endif()
    get_filename_component(file_name ${file} NAME)
    set(copy ${MCV_IMAGES}/${name}/${file_name})
    file(WRITE ${copy}.new "${planted}")
    file(COPY_FILE ${copy}.new ${copy} ONLY_IF_DIFFERENT)

    foreach(property PROCESSOR COMPILE LINK OBJECTS)
        get_target_property(base_${property} ${base} ${property})
    endforeach()
    mcv_compile(${name} ${copy} ${base_COMPILE} -I${folder})
    list(FILTER base_OBJECTS EXCLUDE REGEX "/${file_name}\\.o$")
    mcv_link(${name} ${base_PROCESSOR} "${base_LINK}" "${base_OBJECTS};${object}")
    add_dependencies(${name} ${base})
    set_target_properties(${name} PROPERTIES COMPILE "${base_COMPILE}" LINK "${base_LINK}")
    get_target_property(path ${name} PATH)
    set(image ${path} PARENT_SCOPE)
endfunction()
