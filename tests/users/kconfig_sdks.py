"""The checkout as an ESP-IDF component and a Zephyr module. The makers' tools fetch it and read its
options, and a mock of each SDK's CMake builds it."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from boards import PROGRAMS, ROOT, RUNNERS, Board, board_named, caught, fault_in, require, run
from manual import recipe
from sdks import MOCKS, PAGE, checkout, hashing_checkout, tool
from ways_in import commit_all

DEFINED = ("SMALL", "NO_ASM", "STRICT_CT")
LAYER = ("UECC", "UECC_LITTLE_ENDIAN")
HASHING, WATCHDOG = PROGRAMS / "hashing.c", PROGRAMS / "watchdog.c"

# Builds and runs: the checkout, the program's sources, and the options that are on.
Sdk = Callable[[Path, list[Path], tuple[str, ...]], bytes]

# Espressif's package of the same name hides Kconfiglib, on which Zephyr's reader is built.
KCONFIGLIB = """
import importlib.metadata, runpy
source = importlib.metadata.distribution("kconfiglib").locate_file("kconfiglib.py")
tree = runpy.run_path(source)["Kconfig"]("Kconfig")
tree.warn_assign_undef = True
tree.load_config("prj.conf")
assert not tree.warnings, tree.warnings
for symbol in tree.unique_defined_syms:
    if symbol.str_value == "y":
        print(f"set(CONFIG_{symbol.name} y)")
"""
MODULE_YML = """
import json, sys, yaml
print(json.dumps(yaml.safe_load(open(sys.argv[1]))))
"""


def settings(options: tuple[str, ...]) -> str:
    return "".join(f"CONFIG_MOTECURVE_{option}=y\n" for option in options)


def build_and_run(mock: str, board: Board, **variables: object) -> bytes:
    variables |= {
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_C_COMPILER": board.compiler[0],
        "CMAKE_C_COMPILER_WORKS": "ON",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
        "PROCESSOR_FLAGS": " ".join(map(str, board.compiler[1:])),
        "START_UP": board.support[0],
        "OPTIONS": Path("options.cmake").resolve(),
    }
    link = board.linker[1:] if mock == "zephyr" else board.linker[len(board.compiler) :]
    variables["CMAKE_EXE_LINKER_FLAGS"] = " ".join(map(str, link))
    definitions = (f"-D{name}={value}" for name, value in variables.items())
    run("cmake", "-GNinja", f"-S{MOCKS / mock}", "-Bout", *definitions)
    run("cmake", "--build", "out", "--parallel", "1")
    return board.run(Path("out/firmware"))


def first_pass(component: Path) -> None:
    said = run("cmake", f"-DCOMPONENT_DIR={component}", "-P", MOCKS / "esp_idf/first_pass.cmake")
    require(b"registered" in said, "the component did not register")


def build_components(*components: Path) -> bytes:
    tool(
        *("python", "-m", "kconfgen", "--kconfig", "Kconfig", "--defaults", "sdkconfig.defaults"),
        *("--output", "cmake", "options.cmake"),
    )
    folders = ";".join(str(component.resolve()) for component in components)
    return build_and_run("esp_idf", board_named("rv32imc-gcc"), COMPONENTS=folders)


def esp_idf(library: Path, sources: list[Path], options: tuple[str, ...]) -> bytes:
    first_pass(library)
    Path("Kconfig").write_text(f'source "{library}/Kconfig"\n')
    Path("sdkconfig.defaults").write_text(settings(options))
    Path("main").mkdir(exist_ok=True)
    listed = " ".join(f'"{source.resolve()}"' for source in sources)
    Path("main/CMakeLists.txt").write_text(
        recipe(PAGE, "ESP-IDF", "cmake").replace("main.c", listed)
    )
    return build_components(library, Path("main"))


def zephyr(library: Path, sources: list[Path], options: tuple[str, ...], on: bool = True) -> bytes:
    module = json.loads(tool("python", "-c", MODULE_YML, library / "zephyr/module.yml"))
    Path("Kconfig").write_text(f'source "{library / module["build"]["kconfig"]}"\n')
    Path("prj.conf").write_text((recipe(PAGE, "Zephyr", "ini") if on else "") + settings(options))
    Path("options.cmake").write_text(tool("python", "-c", KCONFIGLIB))
    return build_and_run(
        "zephyr",
        board_named("m4-gcc"),
        MODULE=library / module["build"]["cmake"],
        APPLICATION=";".join(str(source.resolve()) for source in sources),
    )


def written(name: str, text: str) -> Path:
    Path(name).write_text(text)
    return Path(name)


def with_hook() -> list[Path]:
    """The hook has a file to itself, which nothing else draws into the link."""
    return [WATCHDOG, written("hook.c", recipe(PAGE, "Kconfig options", "c"))]


def require_options(sdk: Sdk, library: Path, *options: str) -> None:
    """Each file but the start-up code, which is the SDK's, gets these options and no others."""
    sdk(library, with_hook() if "YIELD_HOOK" in options else [HASHING], options)
    commands = json.loads(Path("out/compile_commands.json").read_text())
    lines = {Path(c["file"]): c["command"] for c in commands}
    lines = {file: line for file, line in lines.items() if not {RUNNERS, MOCKS} & {*file.parents}}
    for file, line in lines.items():
        found = {option for option in DEFINED if f"-DMCV_{option} " in line}
        require(found == set(options) & set(DEFINED), f"{file.name} has the options {found}")
        require(f"{library}/compat" not in line, f"{file.name} sees the micro-ecc layer")
    has_assembly = any(file.suffix == ".S" for file in lines)
    require(has_assembly != ("NO_ASM" in options), "the assembly does not follow its option")


def sample(name: str) -> None:
    require_options(globals()[name], hashing_checkout("motecurve"), "SMALL", "YIELD_HOOK")


def each_option(name: str) -> None:
    sdk, library = globals()[name], hashing_checkout("motecurve")
    page = (ROOT / "docs" / PAGE).read_text()
    offered = re.findall(r"config MOTECURVE_(\w+)", (library / "Kconfig").read_text())
    documented = re.findall(r"^\| `CONFIG_MOTECURVE_(\w+)`", page, re.MULTILINE)
    require(offered == documented == [*DEFINED, "YIELD_HOOK", *LAYER], "the options have changed")

    require_options(sdk, library)
    for option in DEFINED:
        require_options(sdk, library, option)
    script = library / "packaging/kconfig.cmake"
    with fault_in(script, "SMALL STRICT_CT)", "SMALL)"), caught("has the options"):
        require_options(sdk, library, "STRICT_CT")
    with fault_in(script, "MCV_CONFIG_FILE=", "UNUSED="), caught("never fed"):
        require_options(sdk, library, "YIELD_HOOK")

    # The hook's header does not hide the user's.
    (library / "include/motecurve_config.h").write_text("#define MCV_YIELD() ((void)0)\n")
    with caught("MCV_YIELD() is defined already"):
        require_options(sdk, library, "YIELD_HOOK")


def esp_idf_style() -> None:
    shutil.copy(ROOT / "Kconfig", ".")
    tool("python", "-m", "kconfcheck", "Kconfig")
    with fault_in(Path("Kconfig"), "    config", "\tconfig"), caught("Indentation"):
        tool("python", "-m", "kconfcheck", "Kconfig")


def esp_idf_scan() -> None:
    library = hashing_checkout("motecurve")
    first_pass(library)
    with fault_in(library / "CMakeLists.txt", "if(ESP_PLATFORM", "if(0"), caught("scriptable"):
        first_pass(library)
    script = library / "packaging/esp_idf.cmake"
    with fault_in(script, "NOT CMAKE_BUILD_EARLY_EXPANSION", "1"), caught("CONFIGURE_DEPENDS"):
        first_pass(library)


def esp_idf_faults() -> None:
    """What the component does beyond registering is all needed."""
    library = hashing_checkout("motecurve")
    script = library / "packaging/esp_idf.cmake"
    for old, new, complaint in (
        ("set(CMAKE_ASM_FLAGS", "set(unused", "mcv_needs_its_S_files"),
        ('"-u mcv_yield_hook"', "", "undefined reference to `mcv_yield_hook'"),
        (" PUBLIC ", " PRIVATE ", "has the options"),
    ):
        with fault_in(script, old, new), caught(complaint):
            require_options(esp_idf, library, "SMALL", "YIELD_HOOK")


def esp_idf_subdirectory() -> None:
    """A component may still add the checkout as it would any CMake project."""
    library = hashing_checkout("main/motecurve")
    written("Kconfig", "")
    written("sdkconfig.defaults", "")
    written(
        "main/CMakeLists.txt",
        f"idf_component_register(SRCS {HASHING})\nadd_subdirectory(motecurve)\n"
        "target_link_libraries(${COMPONENT_LIB} PRIVATE motecurve::motecurve)\n",
    )
    build_components(Path("main"))
    with (
        fault_in(library / "CMakeLists.txt", "(CMAKE_BUILD_EARLY_EXPANSION OR", "(1 OR"),
        caught("already exists"),
    ):
        build_components(Path("main"))


def zephyr_off() -> None:
    """Zephyr reads every module of a workspace, wanted or not."""
    library = hashing_checkout("motecurve")
    with caught("motecurve.h: No such file"):
        zephyr(library, [HASHING], ("SMALL",), on=False)
    require("motecurve/" not in Path("out/compile_commands.json").read_text(), "it is built")


def manifest(heading: str) -> str:
    """The page's manifest, for a repository that holds the checkout."""
    origin = checkout("origin")
    text = recipe(PAGE, heading, "yaml").replace("YOUR_COMMIT", commit_all(origin))
    return text.replace("YOUR_ADDRESS", origin.as_uri())


def require_whole(sdk: Sdk, library: Path, *options: str) -> None:
    """The whole library, and the layer beside an SDK's own functions of micro-ecc's names."""
    names = set(re.findall(r"\b(uECC_[a-z]\w+)\(", (library / "compat/uECC.h").read_text()))
    require("uECC_make_key" in names, "the layer has no calls")
    theirs = "".join(f"int {name}(void) {{ return 0; }}\n" for name in sorted(names))
    theirs += "int sdk_call(void) { return uECC_make_key(); }\n"
    sources = [PROGRAMS / "beside_micro_ecc.c", written("theirs.c", theirs)]
    order = "little" if "UECC_LITTLE_ENDIAN" in options else "big"
    said = sdk(library, sources, options).decode()
    require(said == f"{order}-endian\n", f"the program says: {said}")


def component_manager() -> None:
    Path("main").mkdir()
    Path("main/CMakeLists.txt").touch()
    written("main/idf_component.yml", manifest("ESP-IDF"))
    tool(
        *("python", "-m", "idf_component_manager.prepare_components", "--project_dir", Path.cwd()),
        *("prepare_dependencies", "--managed_components_list_file", Path.cwd() / "managed.cmake"),
    )
    shutil.rmtree("origin")
    (folder,) = re.findall(r'idf_build_component\("(.+?)"', Path("managed.cmake").read_text())
    require_whole(esp_idf, Path(folder), "UECC")


def west() -> None:
    Path("application").mkdir()
    written("application/west.yml", manifest("Zephyr"))
    tool("west", "init", "--local", "application")
    tool("west", "update")
    shutil.rmtree("origin")
    folder = tool("west", "list", "--format={abspath}", "motecurve").strip()
    require_whole(zephyr, Path(folder), *LAYER)
