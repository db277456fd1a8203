"""How much a deck may hold. Anything larger is refused before it is read."""

MEGABYTE = 2**20

FEWEST_SETS = 4
MOST_SETS = 2_000
MOST_ROWS = 20_000
MOST_COLUMNS = 200  # in use
MOST_SHEETS = 200  # or sections of a document
MOST_PARAGRAPHS = 30_000  # in a document, counting empty ones and those in cells
MOST_CELLS = 100_000
MOST_LETTERS = 2_000_000
MOST_FACES = 4
LONGEST_LETTER = 3  # of an alphabet, as Hungarian has: DZS
LONGEST_TEXT = 1_000

LIST_BYTES = MEGABYTE
OFFICE_BYTES = 50 * MEGABYTE  # a workbook or a document
OLD_WORKBOOK_BYTES = 10 * MEGABYTE
UNPACKED_BYTES = 100 * MEGABYTE
MOST_ELEMENTS = 500_000  # of XML in one file, not counting a workbook's blank cells and rows
PICTURE_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 65_000_000  # a phone's "50 megapixels" are a little more, and others have 64

SOUND_BYTES = 5 * MEGABYTE
ARCHIVE_BYTES = 500 * MEGABYTE  # unpacked
ARCHIVE_FILES = 10_000
