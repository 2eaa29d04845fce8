/* The offsets and sizes in an mcv_ghash and an mcv_aes that assembly knows, in bytes. It also finds
 * the sum and the count of rounds at the very start. ghash_core.h and aes_core.h assert them. */
#ifndef MCV_CIPHER_LAYOUT_H
#define MCV_CIPHER_LAYOUT_H

#define MCV_GHASH_KEY       16
#define MCV_GHASH_KEY_BYTES 24

#define MCV_AVR_AES_ROUND_KEYS 4 /* behind a pointer of two bytes */

#endif
