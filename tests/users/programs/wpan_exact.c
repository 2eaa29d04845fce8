/* Linked with --wrap=wpan_open, this gives each frame a buffer of its own size, so that
 * AddressSanitizer sees an access past its end. */
#include <stdlib.h>
#include <string.h>

#include "../../../examples/ieee802154/wpan.h"

wpan_result real_open(uint8_t *frame, size_t *len, const wpan_key *key,
                      wpan_device *sender) __asm__("__real_wpan_open");
wpan_result exact_open(uint8_t *frame, size_t *len, const wpan_key *key,
                       wpan_device *sender) __asm__("__wrap_wpan_open");

wpan_result exact_open(uint8_t *frame, size_t *len, const wpan_key *key, wpan_device *sender)
{
    uint8_t *block = malloc(1 + *len);

    if (block == NULL) {
        abort();
    }
    memcpy(block + 1, frame, *len);
    const wpan_result result = real_open(block + 1, len, key, sender);
    memcpy(frame, block + 1, *len);
    free(block);
    return result;
}
