"""The engine itself: functions that Numba compiles, to WebAssembly or for this machine. Nothing else imports Numba."""
