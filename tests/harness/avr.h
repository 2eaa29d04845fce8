// An ATmega128 on libsimavr.
#pragma once

#include "machine.h"

std::unique_ptr<Machine> open_avr(ElfImage image);
