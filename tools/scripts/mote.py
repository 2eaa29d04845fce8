"""Time and energy on a MICAz mote, by the model in section 2.4 of Uhsadel's thesis (2007):
an ATmega128L at 7.37 MHz that draws 12 mA at 3 V."""

HERTZ = 7.37e6
JOULES_PER_CYCLE = 4.88e-9


def milliseconds(cycles: int) -> float:
    return 1e3 * cycles / HERTZ


def millijoules(cycles: int) -> float:
    return 1e3 * cycles * JOULES_PER_CYCLE
