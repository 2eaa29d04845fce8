/* Runs AVR firmware on libsimavr, as CTest's cross-compiling emulator.  Usage: run_avr PART FILE
 * The firmware talks to it through the registers of board.h. */
#include <sim_avr.h>
#include <sim_elf.h>
#include <sim_io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../board.h"

#define CYCLE_LIMIT 4000000000U
#define PAINT       0xc5

static unsigned free_ram;
static unsigned meter_stack_pointer;
static avr_cycle_count_t meter_start;

static void write_console(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)avr, (void)address, (void)unused;
    putchar(value);
}

static uint8_t read_console(avr_t *avr, avr_io_addr_t address, void *unused)
{
    (void)avr, (void)address, (void)unused;
    const int byte = getchar();
    if (byte == EOF) {
        fputs("run_avr: the firmware read past the end of its input\n", stderr);
        exit(EXIT_FAILURE);
    }
    return (uint8_t)byte;
}

static void write_exit(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)avr, (void)address, (void)unused;
    exit(value);
}

static void write_meter(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)address, (void)unused;
    if (value == BOARD_METER_START) {
        meter_stack_pointer = avr->data[R_SPL] | (unsigned)avr->data[R_SPH] << 8;
        memset(avr->data + free_ram, PAINT, meter_stack_pointer + 1 - free_ram);
        meter_start = avr->cycle;
        return;
    }
    unsigned lowest = free_ram;
    while (lowest <= meter_stack_pointer && avr->data[lowest] == PAINT) {
        lowest++;
    }
    printf("%llu %u ", (unsigned long long)(avr->cycle - meter_start),
           meter_stack_pointer + 1 - lowest);
}

static void log_errors(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)avr;
    if (level <= LOG_ERROR) {
        vfprintf(stderr, format, arguments);
    }
}

int main(int argc, char **argv)
{
    static elf_firmware_t firmware;

    avr_global_logger_set(log_errors);
    if (argc != 3) {
        fputs("usage: run_avr PART FIRMWARE\n", stderr);
        return EXIT_FAILURE;
    }
    avr_t *avr = avr_make_mcu_by_name(argv[1]);
    if (avr == NULL || elf_read_firmware(argv[2], &firmware) != 0) {
        fprintf(stderr, "run_avr: cannot simulate %s on the part %s\n", argv[2], argv[1]);
        return EXIT_FAILURE;
    }
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    free_ram = avr->ioend + 1U + firmware.datasize + firmware.bsssize;
    avr_register_io_write(avr, BOARD_CONSOLE, write_console, NULL);
    avr_register_io_read(avr, BOARD_CONSOLE, read_console, NULL);
    avr_register_io_write(avr, BOARD_EXIT, write_exit, NULL);
    avr_register_io_write(avr, BOARD_METER, write_meter, NULL);

    while (avr_run(avr) == cpu_Running && avr->cycle < CYCLE_LIMIT) {
    }
    fprintf(stderr, "run_avr: the firmware crashed or hung, at address 0x%x\n", avr->pc);
    return EXIT_FAILURE;
}
