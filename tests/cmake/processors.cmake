# The list of processors. Each joins the differential tests, the constant-time checks and the carry
# coverage by its row here, given a Machine in tests/harness that can run its images.
#
#   COMPILERS     names; mcv_compiler gives each a command. The usual run takes the first two.
#   SUFFIX        of its images' files
#   LINK          the command that links an image
#   TOOLS         the prefix of its binutils
#   SUPPORT       sources linked into each image, from tests/image
#   RUNTIME       the compiler's routines that are constant-time, and may be called with secrets

set(MCV_AVR_INCLUDE /usr/lib/avr/include CACHE PATH "The headers of avr-libc, for clang")

mcv_processor(host COMPILERS gcc clang SUFFIX .so)
mcv_compiler(host gcc gcc -fPIC -gdwarf-4)
mcv_compiler(host clang clang-19 -fPIC -gdwarf-4)

mcv_processor(avr COMPILERS gcc clang19 clang16 clang22 SUFFIX .elf TOOLS avr- SUPPORT probe_avr.c
              LINK avr-gcc -mmcu=atmega128 RUNTIME __bswapsi2)
mcv_compiler(avr gcc avr-gcc -mmcu=atmega128)
foreach(version 16 19 22)
    mcv_compiler(avr clang${version} clang-${version} --target=avr -mmcu=atmega128 -nostdlibinc
                 -isystem ${MCV_AVR_INCLUDE})
endforeach()
