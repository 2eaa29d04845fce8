/* The reading of keys and seeds on the Montgomery curve CURVE. */
#include "first_stage.h"
#include "kernels.h"
#include "montgomery/xcurve.h"

int main(void)
{
    mcv_xcurve c = CURVE;
    uint8_t any_key[FIELD_BYTES];
    uint8_t priv[FIELD_BYTES];

    use_contracts(&c.group.field);
    ANY(any_key);
    MAY_SUCCEED(mcv_xdh(&c, NULL, any_key, any_key));
    MAY_SUCCEED(mcv_xdh_public_key(&c, NULL, any_key));
    MAY_SUCCEED(mcv_xdh_keygen(&c, priv, NULL, any_key));
}
