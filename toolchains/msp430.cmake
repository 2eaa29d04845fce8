# Cross-builds for an MSP430 with clang and lld. They bring no C library, so a program supplies its
# own start-up code, linker script, memcpy, memmove and memset.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR msp430)

find_program(CMAKE_C_COMPILER NAMES clang-19 clang REQUIRED)
find_program(MCV_LLD NAMES ld.lld-19 ld.lld REQUIRED)
set(CMAKE_ASM_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

foreach(language C ASM)
    set(CMAKE_${language}_FLAGS_INIT "--target=msp430 -ffreestanding")
    # Clang's driver would look for TI's linker.
    set(CMAKE_${language}_LINK_EXECUTABLE
        "${MCV_LLD} --nmagic --gc-sections <LINK_FLAGS> <OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
endforeach()
