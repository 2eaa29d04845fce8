#include "target.h"

const FuzzTarget this_target = {TARGET_NAME, TARGET_FAMILY, TARGET_IMAGES};
