set(board SUFFIX .elf SUPPORT image/probe_avr.c RUNTIME __bswapsi2)
mcv_builds(every "gcc;clang19" "default;c;small")
mcv_processor(avr ASSEMBLY avr ${board} LINK -Wl,-T,${PROJECT_SOURCE_DIR}/tests/image/avr_image.ld
              USUAL gcc-Os-default gcc-Os-c gcc-Os-small clang19-O2-default
              FULL ${every} clang16-Os-default clang16-O2-c clang22-Os-default clang22-O2-c
                   gcc14-Os-default gcc14-O2-default gcc14-Os-c gcc14-O2-c gcc14-Os-small)

# Return addresses have three bytes here, and there is room for an unoptimized image.
mcv_processor(avr-2560 FOLDER avr ${board} FULL gcc-Os-default gcc-O0-default)
