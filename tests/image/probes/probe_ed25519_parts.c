/* Runs Ed25519's multiplication of the base point by itself, on a scalar that no hash has chosen.
 */
#include "../../../lib/bignum/little_endian.h"
#include "../../../lib/ed25519/ed25519_multiply.h"

MCV_ROOM(base_room, MCV_ED_ROOM(MCV_ED_BASE_REGISTERS));

static mcv_room *const base_room_in_flash MCV_FLASH(probe_ed25519_room) = base_room;

static void write_multiple(uint8_t *out, mcv_work *w)
{
    mcv_limbs_to_little_endian(out, mcv_ed_register(w, MCV_ED_ENCODED), MCV_ED_LIMBS);
}

static void start_multiple(mcv_work *w)
{
    mcv_open_xcurve(w);
    mcv_set_result(w, write_multiple, MCV_ED_BYTES);
    mcv_limbs_from_little_endian(mcv_ed_register(w, MCV_ED_K), w->call->a, MCV_ED_LIMBS);
    mcv_ed25519_multiply_base(w);
}

mcv_status probe_ed25519_multiply_base(uint8_t *out, const uint8_t *k)
{
    const mcv_call call = {&mcv_ed25519_curve.group, start_multiple, out, k, NULL, 0};
    return mcv_run_publicly(&call, &base_room_in_flash);
}
