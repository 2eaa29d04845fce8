/* power_up.h on the host. The firmware is linked in, with its main and putchar renamed. */
#include <setjmp.h>

#include "../../../examples/seed_store/storage.h"
#include "power_up.h"

int firmware_main(void);

static struct life *now;
static jmp_buf end;

uint8_t storage_read(uint16_t address)
{
    if (address >= EEPROM_BYTES) {
        longjmp(end, CRASHED);
    }
    return now->eeprom[address];
}

void storage_write(uint16_t address, uint8_t byte)
{
    if (address >= EEPROM_BYTES) {
        longjmp(end, CRASHED);
    }
    if (!life_write(now, address, byte)) {
        longjmp(end, WAS_CUT);
    }
}

int firmware_putchar(int byte)
{
    life_output(now, (uint8_t)byte);
    return byte;
}

int power_up(struct life *life, const char *firmware)
{
    (void)firmware;
    now = life;
    switch (setjmp(end)) {
    case 0:
        return firmware_main();
    case WAS_CUT:
        return WAS_CUT;
    default:
        return CRASHED;
    }
}
