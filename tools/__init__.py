"""Scripts for maintainers. docs/code.md says what each is for."""
