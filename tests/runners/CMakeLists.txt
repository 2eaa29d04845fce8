# Sets the emulator that CTest runs a cross build with. Where there is no operating system, the
# library `board` starts the program and gives it a console.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "avr|msp430")
    include(ExternalProject)
    ExternalProject_Add(runners SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/host
                        BINARY_DIR ${PROJECT_BINARY_DIR}/runners INSTALL_COMMAND "" BUILD_ALWAYS ON
                        CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DRUNNER=${CMAKE_SYSTEM_PROCESSOR})
    set(emulator ${PROJECT_BINARY_DIR}/runners/run_${CMAKE_SYSTEM_PROCESSOR} ${MCV_AVR_MCU})
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
        add_library(board OBJECT board_avr.c)
        target_include_directories(board PUBLIC .)
    else()
        add_subdirectory(msp430)
    endif()
    add_dependencies(board runners)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^cortex-m")
    set(machine_cortex-m0 microbit)
    set(machine_cortex-m3 mps2-an385)
    set(machine_cortex-m4 mps2-an386)
    set(emulator qemu-system-arm -machine ${machine_${CMAKE_SYSTEM_PROCESSOR}} -display none
        -monitor none -serial none -semihosting-config enable=on,target=native -kernel)
    add_library(board OBJECT board_cortex_m.c)
    target_link_options(board PUBLIC -nostartfiles --specs=nano.specs --specs=rdimon.specs
                        -T${CMAKE_CURRENT_SOURCE_DIR}/cortex_m.ld)
else()
    set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
endif()
set(CMAKE_CROSSCOMPILING_EMULATOR ${emulator} PARENT_SCOPE)
