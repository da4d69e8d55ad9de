"""The game as static files: `build.site_files` makes them, for `scorpion site` and `scorpion serve` alike."""
