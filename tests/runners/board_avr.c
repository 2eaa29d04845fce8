/* Gives AVR firmware a console and an exit status under run_avr. */
#include "board.h"

#include <stdio.h>
#include <stdlib.h>

static int put(char c, FILE *stream)
{
    (void)stream;
    BOARD_REGISTER(BOARD_CONSOLE) = (unsigned char)c;
    return 0;
}

static int get(FILE *stream)
{
    (void)stream;
    return BOARD_REGISTER(BOARD_CONSOLE);
}

__attribute__((constructor)) static void open_console(void)
{
    static FILE console; /* NOLINT(misc-non-copyable-objects): avr-libc's way without a heap */
    fdev_setup_stream(&console, put, get, _FDEV_SETUP_RW);
    stdin = stdout = stderr = &console;
}

/* The start-up code calls this with what main returns. */
void exit(int status)
{
    for (;;) {
        BOARD_REGISTER(BOARD_EXIT) = (unsigned char)status;
    }
}
