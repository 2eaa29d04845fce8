/* One function of examples/bluetooth. It reads the digit of its name, and seven slots of inputs. */
#include "../../../examples/bluetooth/toolbox.h"
#include "../../../examples/serial.h"
#include "../../embedded/check.h"

int main(void)
{
    static uint8_t in[7][32], out[32];
    const uint32_t digit = serial_read_number(1);

    serial_read((uint8_t *)in, sizeof in);
    if (digit == '4') {
        CHECK_OK(toolbox_f4(out, in[0], in[1], in[2], in[3][0]));
        serial_write(out, 16);
    } else if (digit == '5') {
        CHECK_OK(toolbox_f5(out, out + 16, in[0], in[1], in[2], in[3], in[4]));
        serial_write(out, 32);
    } else if (digit == '6') {
        CHECK_OK(toolbox_f6(out, in[0], in[1], in[2], in[3], in[4], in[5], in[6]));
        serial_write(out, 16);
    } else {
        uint32_t number;
        CHECK_OK(toolbox_g2(&number, in[0], in[1], in[2], in[3]));
        for (int shift = 24; shift >= 0; shift -= 8) {
            putchar((uint8_t)(number >> shift));
        }
    }
    return 0;
}
