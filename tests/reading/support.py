"""Reading a whole text as a command does."""

from scorpion import ScorpionError
from scorpion.catalogue.opening import open_entry, with_every_card
from scorpion.reading.files import read_entries, read_entry


def read_one(text, variant):
    """The game that an argument names."""
    return with_every_card(open_entry(read_entry(text), variant)[0])


def read(text):
    """The games, with the cause in place of each that is refused; and the notes."""
    found, notes = [], []
    for _, entry in read_entries(text.split("\n"), notes.append):
        try:
            found.append(str(entry) if isinstance(entry, ScorpionError) else open_entry(entry, "scorpion")[0])
        except ScorpionError as error:
            found.append(str(error))
    return found, " ".join(notes)


def read_file(text):
    """The games. The first refusal is raised."""
    games, _ = read(text)
    for refusal in (each for each in games if isinstance(each, str)):
        raise ScorpionError(refusal)
    return games
