mcv_processor(powerpc UNTRACED SUFFIX .elf SUPPORT image/serve.c)
