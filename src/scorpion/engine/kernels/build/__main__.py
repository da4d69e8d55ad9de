"""Builds engine.wasm from the kernels: `make wasm`. With `--check` it only says whether that is stale.

Numba makes LLVM's intermediate code, llvmlite's own wasm32 back end optimises and emits it, and `wasm-ld` (Debian's
lld) links it. The module imports nothing.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ...files import ENGINE_WASM

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"  # all in Safari 16.4
# Nothing of this machine may reach the code, and sets must be walked in the same order each time.
_ENVIRONMENT = {
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_BOUNDSCHECK": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "PYTHONHASHSEED": "0",
}
# Numba's calling convention has a slot for the result and one for an exception.
_WRAPPER = """
define i32 @{name}({parameters}) {{
  {widening}
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{compiled}"(ptr %result, ptr %exception{arguments})
  %wide = load i64, ptr %result
  %narrow = trunc i64 %wide to i32
  %failed = icmp sgt i32 %status, 0
  %answer = select i1 %failed, i32 -1, i32 %narrow
  ret i32 %answer
}}
declare i32 @"{compiled}"(ptr, ptr{arguments})
"""


def _wrapper(name: str, compiled: str, count: int) -> str:
    """An export that takes and returns 32-bit numbers, around a compiled function with this many 64-bit arguments."""
    return _WRAPPER.format(
        name=name,
        compiled=compiled,
        parameters=", ".join(f"i32 %narrow{i}" for i in range(count)),
        widening="\n".join(f"%wide{i} = zext i32 %narrow{i} to i64" for i in range(count)),
        arguments="".join(f", i64 %wide{i}" for i in range(count)),
    )


def _object_code() -> tuple[bytes, list[str]]:
    import llvmlite.binding as llvm
    import numba

    from .exports import EXPORTS

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, opt=3, reloc="static", codemodel="default")
    module, names = llvm.parse_assembly(""), [export.__name__ for export in EXPORTS]
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    options = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    for export in EXPORTS:
        count = export.__code__.co_argcount
        [compiled] = numba.njit(numba.int64(*[numba.int64] * count), **options)(export).overloads.values()
        wrapper = _wrapper(export.__name__, compiled.fndesc.mangled_name, count)
        for text in (compiled.library.get_llvm_str(), wrapper):
            part = llvm.parse_assembly(re.sub(r"^target .*", "", text, flags=re.MULTILINE))
            part.triple, part.data_layout = module.triple, module.data_layout
            module.link_in(part)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in names:
            symbol.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module), names


def build() -> bytes:
    linker = shutil.which("wasm-ld") or sys.exit("building the engine needs wasm-ld; on Debian it is in lld")
    code, names = _object_code()
    with TemporaryDirectory() as folder:
        source, linked = Path(folder, "engine.o"), Path(folder, "engine.wasm")
        source.write_bytes(code)
        exports = [f"--export={name}" for name in names]
        flags = ["--no-entry", "--strip-all", "--compress-relocations", "--stack-first", "-z", "stack-size=1048576"]
        subprocess.run([linker, *flags, *exports, source, "-o", linked], check=True)
        return linked.read_bytes()


def main() -> None:
    if not _ENVIRONMENT.items() <= os.environ.items():
        command = [sys.executable, "-m", "scorpion.engine.kernels.build", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env=os.environ | _ENVIRONMENT, check=False).returncode)
    module = build()
    if "--check" not in sys.argv:
        ENGINE_WASM.write_bytes(module)
        print(f"Wrote {ENGINE_WASM.name}, {len(module):,} bytes")
    elif module != ENGINE_WASM.read_bytes():
        sys.exit(f"{ENGINE_WASM.name} is stale: run make wasm")


if __name__ == "__main__":
    main()
