"""What the deck editor says."""

from collections.abc import Sequence

from gofish_game.packs.limits import FEWEST_SETS

from .line import Line, shown, spoken

NEW_DECK = spoken("Type a deck")
CANCEL = spoken("Cancel")
SEARCH = spoken("Search")
CLEAR_SEARCH = spoken("Show them all")
ADD = spoken("Add")
UNDO = spoken("Undo")
FILE = spoken("File")
HEAR = spoken("Hear it")
TICK = spoken("Tick")
TICK_ALL = spoken("Tick them all")
TICK_NONE = spoken("Clear the ticks")
TICK_TEN = spoken("Tick ten from here")
DELETE_SET = spoken("Delete this row")
REMOVE_PICTURE = spoken("Take the picture off")
ASK_WITH_THIS = spoken("Ask with this column")
SHOW_COLUMN = spoken("Show it on the cards")
HIDE_COLUMN = spoken("Leave it off the cards")
ADD_COLUMN = spoken("Add a column")
MORE_COLUMNS = spoken("More columns")
IS_HEADER = spoken("First row is a header")
IS_NO_HEADER = spoken("First row is a set")
SEPARATOR = spoken("Separator")
ENCODING = spoken("Encoding")
START_AGAIN = spoken("Drop all my edits")
LANGUAGE = spoken("Language")
RENAME = spoken("Rename")
SHARE = spoken("Share as one file")
DELETE_DECK = spoken("Delete this deck")
BRING_BACK = spoken("Bring it back")

NOT_YET = spoken("This deck cannot be played yet.")
NOTHING_TO_UNDO = spoken("There is nothing to undo.")
IS_THE_NAME = spoken("This column names the sets. Ask with another one first.")
NO_WORDS = spoken("This column has no words to ask with.")
NEEDS_NAME = spoken("It needs a name.")
FULL = spoken("This deck has no room for more sets.")
BUILT_IN = spoken("This deck comes with the game. Type a deck of your own to change its cards.")

READING = shown("Reading {name}")
COPYING = shown("Copying")
PACKING = shown("Packing the deck")
BUSY = shown("One thing at a time: wait for this, or cancel it.")
NOT_WRITTEN = shown("It could not be saved in {folder}: {cause}.")
MY_DECK = shown("My deck")
PHOTOS = shown("Photos")
ALL_SETS = shown("{count} set", "All {count} sets", context="whole deck")
TICKED_SETS = shown("{count} ticked", "{count} ticked")
GROUP_SETS = shown("{count} set", "{count} sets")
NO_GROUP = shown("The rest")
COLUMN = shown("Column {number}")
NAMES, FACES, LEFT_OFF = shown("Names"), shown("On cards"), shown("Left off")
PRACTISE_ON, PRACTISE_OFF = shown("On: names are hidden"), shown("Off: names are shown")
PRACTISE_BY_EAR = shown("On: hear it, then find it")
CELL_HINT = shown("Press to fix it, or drop a picture on it!")
TICK_HINT = shown("Tick some sets, or play them all!")
TICK_SOME = shown("Tick some, to play with only those")
PLAYED_WHOLE = shown("A set for each rank")
AND_SO_ON = shown("{names}…")
TICK_MORE = shown("Tick {count} more set.", "Tick {count} more sets.")
ADD_MORE = shown("Add {count} more set.", "Add {count} more sets.")
NO_MATCH = shown("Nothing here has “{text}” in it.")
EMPTY = shown("Press Add, and type at least {count} sets.").of(count=FEWEST_SETS)
REMARKS = shown("How it was read")
_MORE_REMARKS = shown("({count} more remark)", "({count} more remarks)")
KEPT_COPY = shown("This is the copy that was kept with your edits.")
FIX_CELL = shown("Fix the cell")
TYPE_SET = shown("Type set {number}, then Enter")
SAMPLE_SET = shown("cat, or cat = gato")
ADDED = shown("“{name}” is in. Type another, or press Done")
DECK_NAME = shown("What is this deck called?")
WHICH_LANGUAGE = shown("Which language are the names in?")
NO_VOICE = shown("No voice here")
WHICH_SEPARATOR = shown("What sets the cells apart?")
WHICH_ENCODING = shown("How were the letters saved?")
PICK_A_SET = shown("Drop a picture or a sound on one of the sets.")
SHARED = shown("Send this file to a colleague, who drops it on their window: {path}")
DELETED = shown("The deck “{title}” is deleted, but not its file. Decks can bring it back.")
SCRIPTS = {
    encoding: shown(script, context="encoding")
    for script, encodings in {
        "Any language": "utf-8 utf-16-le utf-16-be",
        "Western European": "cp1252 mac_roman cp850",
        "Central European": "cp1250 iso8859_2",
        "Cyrillic": "cp1251 koi8_r cp866",
        "Greek": "cp1253",
        "Turkish": "cp1254",
        "Hebrew": "cp1255",
        "Arabic": "cp1256",
        "Baltic": "cp1257",
        "Vietnamese": "cp1258",
        "Thai": "cp874",
        "Japanese": "cp932 euc_jp",
        "Chinese": "gb18030 cp950",
        "Korean": "cp949",
    }.items()
    for encoding in encodings.split()
}


def first_remark(remarks: Sequence[Line]) -> Line:
    return remarks[0].then(_MORE_REMARKS.of(count=len(remarks) - 1)) if remarks[1:] else remarks[0]
