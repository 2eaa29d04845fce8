# The list of processors. Each joins the differential tests, the constant-time checks and the carry
# coverage by its row in processors/, given a Machine in tests/harness and rules in tests/shadow.
# Its compilers, linker and binutils are those of its name in tools/generators/processors/boards.py.
#
#   ASSEMBLY      its folder in asm/, whose name also starts each file there; needs a KernelMachine
#   TWIN          the row whose MCV_NO_ASM build its kernels are compared with, if not its own
#   FOLDER        in place of ASSEMBLY, if another row already checks the kernels that it uses
#   USUAL         the builds of the usual run, each compiler-level-kind. The first is checked in
#                 depth.
#   FULL          those that the full run adds
#   SUFFIX        of its images' files
#   LINK          what its linker is told of an image
#   SUPPORT       sources linked into each image, from tests/
#   RUNTIME       the compiler's routines that are constant-time, and may be called with secrets
#   LIGHT         whole operations take seconds to simulate, so the checks run few of them
#   UNTRACED      there is no Machine, so only results are checked
#   SLOW          instructions, other than divisions, whose time depends on their operands

include(${CMAKE_CURRENT_LIST_DIR}/boards.cmake)

mcv_processor(host UNTRACED SUFFIX .so)
set(host_gcc_COMMAND ${host_gcc_COMMAND} -fPIC -gdwarf-4)
set(host_clang_COMMAND ${host_clang19_COMMAND} -fPIC -gdwarf-4)

# Sets a list to every build of those compilers and kinds, at -Os and -O2.
function(mcv_builds list compilers kinds)
    foreach(compiler IN LISTS compilers)
        foreach(kind IN LISTS kinds)
            list(APPEND builds ${compiler}-Os-${kind} ${compiler}-O2-${kind})
        endforeach()
    endforeach()
    set(${list} ${builds} PARENT_SCOPE)
endfunction()

# How a PlainMachine's image is linked. It has no entry point, so it keeps every section.
set(plain_link -nostartfiles -Wl,-e,0 -Wl,--no-gc-sections -T${PROJECT_SOURCE_DIR}/tests/image/plain_image.ld)

foreach(family avr msp430 cortex_m powerpc riscv xtensa)
    include(${CMAKE_CURRENT_LIST_DIR}/processors/${family}.cmake)
endforeach()
