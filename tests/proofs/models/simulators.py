"""Each simulator as a function from a form and a state to the state after it.

A form is a range of addresses, which runs until pc leaves it. A state is a dictionary with "sp",
each register as "r5", each flag by its letter, and each word of a window of memory by its address.
The state after has "pc" too.
"""

import ctypes
from pathlib import Path

import unicorn
from unicorn import arm_const

from prover.builds import run

HERE = Path(__file__).parent
WORDS = 32  # in the window, whose lower half is the top of the stack


class Run(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("start", "end", "pc", "sp", "status")),
        ("registers", ctypes.POINTER(ctypes.c_uint32)),
        *((name, ctypes.c_uint32) for name in ("window_start", "window_size")),
        ("window", ctypes.POINTER(ctypes.c_char)),
        *((name, ctypes.c_uint32) for name in ("code_start", "code_size")),
        ("code", ctypes.c_char_p),
    )


def build_stepper(folder):
    core = [HERE / f"../../harness/msp430_{part}.cpp" for part in ("core", "multiplier")]
    simavr = run(["pkg-config", "--cflags", "--libs", "simavr"], folder).split()
    command = ["g++", "-std=c++17", "-shared", "-fPIC", "-o", "stepper.so", HERE / "stepper.cpp"]
    run([*command, *core, *simavr], folder)
    return ctypes.CDLL(str(folder / "stepper.so"))


def places(letters, bits):
    return dict(zip(letters, bits, strict=True))


class Simulator:
    """A subclass has `execute`, the numbers of its REGISTERS, and the places of its FLAGS."""

    def __init__(self, image, window, stepper):
        self.stepper = stepper
        self.window = window
        text = range(image.symbols["form0"].address, max(image.constants) + 1)
        self.code_start, self.code = text.start, bytes(image.constants.get(at, 0) for at in text)

    def __call__(self, form, state):
        size = self.window.step
        pc, sp, status, registers, memory = self.execute(
            form,
            state["sp"],
            sum(state[name] << place for name, place in self.FLAGS.items()),
            {i: state[f"r{i}"] for i in self.REGISTERS},
            b"".join(state[at].to_bytes(size, "little") for at in self.window),
        )
        words = (int.from_bytes(memory[size * i :][:size], "little") for i in range(WORDS))
        return {
            "pc": pc,
            "sp": sp,
            **{name: status >> place & 1 for name, place in self.FLAGS.items()},
            **{f"r{i}": registers[i] for i in self.REGISTERS},
            **dict(zip(self.window, words, strict=True)),
        }


class Stepped(Simulator):
    def execute(self, form, sp, status, registers, memory):
        registers = (ctypes.c_uint32 * 32)(*(registers.get(i, 0) for i in range(32)))
        window = ctypes.create_string_buffer(memory)
        areas = (
            self.window.start,
            len(memory),
            window,
            self.code_start,
            len(self.code),
            self.code,
        )
        state = Run(form.start, form.stop, 0, sp, status, registers, *areas)
        function = getattr(self.stepper, self.FUNCTION)
        function.restype = ctypes.c_bool
        assert function(ctypes.byref(state)), "The simulator stopped."
        return state.pc, state.sp, state.status, registers, window.raw


class Simavr(Stepped):
    FUNCTION = "run_avr"
    REGISTERS = range(32)
    FLAGS = places("CZNVSHTI", range(8))


class Msp430Core(Stepped):
    FUNCTION = "run_msp430"
    REGISTERS = range(4, 16)
    FLAGS = places("CZNIV", (0, 1, 2, 3, 8))


class Unicorn(Simulator):
    REGISTERS = (*range(13), 14)
    FLAGS = places("NZCV0123", (31, 30, 29, 28, 16, 17, 18, 19))
    STATUS = arm_const.UC_ARM_REG_XPSR_NZCVQG

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.core = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self.core.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
        for start in (0, self.window.start & ~0xFFFF):
            self.core.mem_map(start, 0x20000)
        self.core.mem_write(self.code_start, self.code)
        self.core.hook_add(unicorn.UC_HOOK_CODE, self.stop_outside_form)

    def stop_outside_form(self, core, address, *_):
        if address not in self.form:
            core.emu_stop()

    def execute(self, form, sp, status, registers, memory):
        core, self.form = self.core, form
        names = {i: getattr(arm_const, f"UC_ARM_REG_R{i}") for i in registers}
        for i, name in names.items():
            core.reg_write(name, registers[i])
        core.reg_write(arm_const.UC_ARM_REG_SP, sp)
        core.reg_write(self.STATUS, status)
        core.mem_write(self.window.start, memory)
        core.emu_start(form.start | 1, 0, count=99)
        special = (arm_const.UC_ARM_REG_PC, arm_const.UC_ARM_REG_SP, arm_const.UC_ARM_REG_XPSR)
        return (
            *map(core.reg_read, special),
            {i: core.reg_read(name) for i, name in names.items()},
            core.mem_read(self.window.start, len(memory)),
        )
