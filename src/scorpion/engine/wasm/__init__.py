"""The engine as a WebAssembly module, for the page."""
