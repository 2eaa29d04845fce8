# What the cortex-m*.cmake files share. Each names its core in CMAKE_SYSTEM_PROCESSOR.
set(CMAKE_SYSTEM_NAME Generic)

set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_ASM_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY) # a program needs a board's linker script

foreach(language C CXX ASM)
    set(CMAKE_${language}_FLAGS_INIT "-mcpu=${CMAKE_SYSTEM_PROCESSOR} -mthumb")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--gc-sections)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
