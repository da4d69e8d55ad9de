"""Compiling the kernels to engine.wasm: `make wasm`."""
