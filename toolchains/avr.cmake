# Cross-builds for an AVR with avr-gcc. Choose the part with -DMCV_AVR_MCU=atmega328p.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR avr)

set(MCV_AVR_MCU atmega128 CACHE STRING "The AVR part, as -mmcu names it")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MCV_AVR_MCU)

set(CMAKE_C_COMPILER avr-gcc)
set(CMAKE_CXX_COMPILER avr-g++)
set(CMAKE_ASM_COMPILER avr-gcc)

# Not in CMAKE_C_FLAGS, which is cached and would keep the old part when the option changes.
add_compile_options(-mmcu=${MCV_AVR_MCU})
add_link_options(-mmcu=${MCV_AVR_MCU} -Wl,--gc-sections)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
