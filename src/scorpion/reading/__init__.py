"""Cutting what people type, paste and save into entries, which are still text. `rules` gives them meaning.

An input has one reading or none: what has two is refused, with both ways to write it. Words that are passed over, such
as a title or a remark, are mentioned.
"""
