"""Cutting what people type and paste into numbers, links and piles, which are still text. `rules` gives them meaning.

Every word is used, or is named in a note, or gets its input refused with the cause. Only a comment is passed over.
"""
