# The list of processors. Each joins the differential tests, the constant-time checks and the carry
# coverage by its row here, given a Machine in tests/harness that can run its images.
#
#   ASSEMBLY      the library has kernels for it, and the harness a KernelMachine
#   COMPILERS     names; mcv_compiler gives each a command. The usual run takes the first two.
#   SUFFIX        of its images' files
#   LINK          the command that links an image
#   TOOLS         the prefix of its binutils
#   SUPPORT       sources linked into each image, from tests/
#   RUNTIME       the compiler's routines that are constant-time, and may be called with secrets
#   LIGHT         whole operations take seconds to simulate, so the checks run few of them
#   SLOW          instructions, other than divisions, whose time depends on their operands

set(MCV_AVR_INCLUDE /usr/lib/avr/include CACHE PATH "The headers of avr-libc, for clang")
set(MCV_ARM_INCLUDE /usr/lib/arm-none-eabi/include CACHE PATH "The headers of newlib, for clang")

mcv_processor(host COMPILERS gcc clang SUFFIX .so)
mcv_compiler(host gcc gcc -fPIC -gdwarf-4)
mcv_compiler(host clang clang-19 -fPIC -gdwarf-4)

mcv_processor(avr ASSEMBLY COMPILERS gcc clang19 clang16 clang22 SUFFIX .elf TOOLS avr- SUPPORT image/probe_avr.c
              LINK avr-gcc -mmcu=atmega128 RUNTIME __bswapsi2)
mcv_compiler(avr gcc avr-gcc -mmcu=atmega128)
foreach(version 16 19 22)
    mcv_compiler(avr clang${version} clang-${version} --target=avr -mmcu=atmega128 -nostdlibinc
                 -isystem ${MCV_AVR_INCLUDE})
endforeach()

mcv_processor(msp430 LIGHT COMPILERS clang19 SUFFIX .elf TOOLS /usr/lib/llvm-19/bin/llvm-
              SUPPORT runners/msp430/runtime.c
              LINK ld.lld-19 --nmagic -e 0 -T${PROJECT_SOURCE_DIR}/tests/runners/msp430/msp430.ld)
mcv_compiler(msp430 clang19 clang-19 --target=msp430 -ffreestanding)

set(slow_m3 umull umlal smull smlal)
foreach(core m0 m3 m4)
    set(cpu -mcpu=cortex-${core} -mthumb)
    mcv_processor(${core} COMPILERS gcc clang19 SUFFIX .elf TOOLS arm-none-eabi- SLOW ${slow_${core}}
                  LINK arm-none-eabi-gcc ${cpu} -nostartfiles --specs=nano.specs -Wl,-e,0
                       -Wl,-z,noexecstack -T${PROJECT_SOURCE_DIR}/tests/runners/cortex_m.ld)
    mcv_compiler(${core} gcc arm-none-eabi-gcc ${cpu})
    mcv_compiler(${core} clang19 clang-19 --target=arm-none-eabi ${cpu} -mfloat-abi=soft -fshort-enums
                 -nostdlibinc -isystem ${MCV_ARM_INCLUDE})
endforeach()
