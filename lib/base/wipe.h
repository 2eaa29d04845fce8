/* Wiping the stack.
 *
 * Clearing named variables would miss spilled and saved registers. So a public function does its
 * secret work in an MCV_NOINLINE function, and then calls one of these to zero all the stack that
 * the work can have reached. It does so at once: a frame in between may have gaps that nothing
 * writes. Each is named for the deepest kind of work that it covers.
 */
#ifndef MCV_WIPE_H
#define MCV_WIPE_H

#include "port.h"

void mcv_wipe_hash_stack(void);          /* SHA-256, HMAC, reducing a scalar */
void mcv_wipe_fixed_base_stack(void);    /* making keys and signatures */
void mcv_wipe_variable_base_stack(void); /* key agreement */

#endif
