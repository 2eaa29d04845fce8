/* power_up.h on simavr's ATmega328P, whose firmware drives the EEPROM's own registers. */
#include <avr_eeprom.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <string.h>

#include "../../runners/board.h"
#include "power_up.h"

enum { EECR = 0x3f, EEDR, EEARL, EEARH, EEPE = 1 << 1 };
enum { RUNNING = -3, CYCLE_LIMIT = 100000000 };

static struct life *now;
static int status;

static void load_eeprom(avr_t *avr)
{
    avr_eeprom_desc_t all = {now->eeprom, 0, EEPROM_BYTES};
    avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &all);
}

/* This runs after simavr's own EEPROM has obeyed the register. */
static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)address, (void)unused;
    if ((value & EEPE) == 0) {
        return;
    }
    const int cell = avr->data[EEARL] | avr->data[EEARH] << 8;
    uint8_t byte = 0;
    avr_eeprom_desc_t written = {&byte, (uint16_t)cell, 1};
    avr_ioctl(avr, AVR_IOCTL_EEPROM_GET, &written);
    if (cell >= EEPROM_BYTES) {
        status = CRASHED;
    } else if (!life_write(now, cell, byte)) {
        status = WAS_CUT;
    }
    load_eeprom(avr);
}

static void write_board(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)avr, (void)unused;
    if (address == BOARD_EXIT) {
        status = value;
    } else {
        life_output(now, value);
    }
}

static void log_nothing(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)avr, (void)level, (void)format, (void)arguments;
}

/* It keeps the firmware of its first call. */
int power_up(struct life *life, const char *firmware)
{
    static avr_t *avr;
    static elf_firmware_t image;

    if (avr == NULL) {
        avr_global_logger_set(log_nothing);
        if (elf_read_firmware(firmware, &image) != 0) {
            return CRASHED;
        }
        avr = avr_make_mcu_by_name("atmega328p");
        avr_init(avr);
        avr_load_firmware(avr, &image);
        avr_register_io_write(avr, EECR, write_control, NULL);
        avr_register_io_write(avr, BOARD_CONSOLE, write_board, NULL);
        avr_register_io_write(avr, BOARD_EXIT, write_board, NULL);
    }
    now = life;
    status = RUNNING;
    memset(avr->data, 0, avr->ramend + 1U);
    avr_reset(avr);
    load_eeprom(avr);
    const avr_cycle_count_t limit = avr->cycle + CYCLE_LIMIT;
    while (status == RUNNING && avr_run(avr) == cpu_Running && avr->cycle < limit) {
    }
    return status == RUNNING ? CRASHED : status;
}
