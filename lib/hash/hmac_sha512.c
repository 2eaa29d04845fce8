#include "sha512_names.inc"

#include "hmac.inc"
