/* Puts the secure-boot example before many slots. Each comes as its length, in 2 bytes, and its
 * bytes. The answer to each is a character, and a length of 0 ends the run. */
#include "../../../examples/secure_boot/verify.h"
#include "../../../examples/serial.h"
#include "../../embedded/check.h"

static uint8_t slot[1024];
static uint32_t slot_len;

void flash_read(uint8_t *out, uint32_t offset_in_slot, size_t len)
{
    CHECK(offset_in_slot <= slot_len && len <= slot_len - offset_in_slot);
    memcpy(out, slot + offset_in_slot, len);
}

int main(void)
{
    image im;

    while ((slot_len = serial_read_number(2)) != 0) {
        CHECK(slot_len <= sizeof slot);
        serial_read(slot, (size_t)slot_len);
        putchar(may_boot(&im, slot_len, 2) ? 'y' : 'n');
    }
    return 0;
}
