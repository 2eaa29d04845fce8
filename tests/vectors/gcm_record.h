// The records of GCM vectors. One with a verdict is to be decrypted, and any other encrypted.
#pragma once

#include "../operations/gcm_calls.h"
#include "record.h"

inline AeadMessage gcm_message(const Record &r)
{
    return {r["key"], r["iv"], r["aad"], r["pt"], r["ct"], r["tag"]};
}
