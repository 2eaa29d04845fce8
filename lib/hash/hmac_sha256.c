#include "sha256_names.inc"

#include "hmac.inc"
