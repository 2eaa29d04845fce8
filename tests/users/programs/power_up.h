/* One life of a device with an EEPROM, from reset until it ends or loses power. seed_store.py loads
 * power_up from a shared object, and has this struct again. */
#ifndef POWER_UP_H
#define POWER_UP_H

#include <stdint.h>

#define EEPROM_BYTES 1024

enum { WAS_CUT = -1, CRASHED = -2 };

struct life {
    uint8_t eeprom[EEPROM_BYTES];
    int writes_left;        /* power is cut during the next one after these */
    int worn_from, worn_to; /* the cells that keep their values */
    int address, byte;      /* of the write that was cut, which `eeprom` does not show */
    int output_len;
    uint8_t output[64];
};

/* Returns the program's exit status, WAS_CUT or CRASHED. */
int power_up(struct life *life, const char *firmware);

/* Returns 0 if power is cut. */
static inline int life_write(struct life *life, int address, uint8_t byte)
{
    if (life->writes_left-- == 0) {
        life->address = address;
        life->byte = byte;
        return 0;
    }
    if (address < life->worn_from || address >= life->worn_to) {
        life->eeprom[address] = byte;
    }
    return 1;
}

static inline void life_output(struct life *life, uint8_t byte)
{
    if (life->output_len < (int)sizeof life->output) {
        life->output[life->output_len++] = byte;
    }
}

#endif
