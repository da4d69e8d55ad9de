"""Where the compiled engine is. The default runner loads it, and the site gets a copy."""

from pathlib import Path

ENGINE_WASM = Path(__file__).with_name("engine.wasm")
